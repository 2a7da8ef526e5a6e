// One program under a tab for each language. Choosing a language switches every listing in sight.

import { button, controls, html, statusLine } from "../shared/dom.js";

const CHOSEN = "nq-language-chosen";

/** Copy an element's text. A page on plain http has no clipboard object, but can copy a selection. */
async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(element);
    return document.execCommand("copy");
  }
}

export function render({ model, el }) {
  const markup = model.get("_markup");
  const languages = Object.keys(markup);
  const panel = html("pre", { role: "tabpanel", tabindex: 0 });
  const status = statusLine();
  const tabs = languages.map((language, index) =>
    button(language, () => choose(index), {
      role: "tab",
      onkeydown: (event) => moveByKey(event, index),
    }),
  );

  function show(language) {
    for (const [index, tab] of tabs.entries()) {
      tab.ariaSelected = languages[index] === language;
      tab.tabIndex = languages[index] === language ? 0 : -1;
    }
    panel.ariaLabel = language;
    panel.innerHTML = markup[language]; // Pygments' rendering of the book's own files
    status.textContent = "";
  }

  function choose(index) {
    const top = el.getBoundingClientRect().top;
    document.dispatchEvent(new CustomEvent(CHOSEN, { detail: languages[index] }));
    // Listings higher up have changed their height, and this one should stay where it was.
    window.scrollBy({ top: el.getBoundingClientRect().top - top, behavior: "instant" });
    tabs[index].focus();
  }

  function moveByKey(event, index) {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    choose((target + tabs.length) % tabs.length);
  }

  async function copy() {
    status.textContent = (await copyText(panel)) ? "Copied" : "Selected: now copy it";
  }

  const tabList = html("div", { role: "tablist", "aria-label": "Language" }, tabs);
  el.append(controls(tabList, status, button("Copy", copy)), panel);
  show(model.get("_language"));

  const follow = (event) => show(event.detail);
  document.addEventListener(CHOSEN, follow);
  return () => document.removeEventListener(CHOSEN, follow);
}
