// Start a widget in either home. A widget is a function render({ model, el, isPage }).

import { html } from "./dom.js";

const ARROW_KEYS = new Set(["ArrowLeft", "ArrowRight"]);
const NO_SHORTCUTS = "data-lm-suppress-shortcuts";

function start(render, root, context) {
  const el = html("div", { class: "nq-live" });
  // The book's theme turns the page on an arrow key, but in a widget that key is the widget's.
  el.addEventListener("keydown", (event) => ARROW_KEYS.has(event.key) && event.stopPropagation());
  root.prepend(el);
  return render({ ...context, el });
}

/** Shift+Enter and its kin run a cell. The button that was last clicked must not take them. */
function passRunKeyToNotebook(event) {
  const isRunKey = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
  if (event.key !== "Enter" || !isRunKey || event.target.matches("textarea")) return;
  event.preventDefault();
  event.stopPropagation();
  const cell = event.currentTarget.closest(".jp-Cell");
  cell?.focus({ preventScroll: true });
  cell?.dispatchEvent(new KeyboardEvent("keydown", event));
}

/** The object that anywidget expects as a module's default export. */
export function inNotebook(kind, render) {
  return {
    render({ model, el }) {
      const root = html("div", { class: "nq", "data-nq": kind });
      // JupyterLab's shortcuts match on `:focus`, so only that element can turn them off.
      root.addEventListener("focusin", ({ target }) => target.setAttribute(NO_SHORTCUTS, ""));
      root.addEventListener("keydown", passRunKeyToNotebook, { capture: true });
      el.append(root);
      return start(render, root, { model, isPage: false });
    },
  };
}

/** The part of a Jupyter model that widgets use, for a page with no kernel behind it. */
function standInModel(state) {
  const listeners = [];
  return {
    get: (name) => state[name],
    set(name, value) {
      if (JSON.stringify(state[name]) === JSON.stringify(value)) return;
      state[name] = value;
      for (const [event, listener] of listeners) if (event === `change:${name}`) listener();
    },
    on: (event, listener) => listeners.push([event, listener]),
    off() {}, // A page keeps its widgets for as long as it lives.
    save_changes() {},
  };
}

/** Bring every widget of one kind in a published page to life. */
export function inPage(kind, render) {
  for (const root of document.querySelectorAll(`[data-nq="${kind}"]`)) {
    const state = JSON.parse(root.querySelector(":scope > script").textContent);
    start(render, root, { model: standInModel(state), isPage: true });
  }
}
