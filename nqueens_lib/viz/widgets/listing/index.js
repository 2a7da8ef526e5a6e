// One program under a tab for each language.

import { languageTabs } from "../languages/tabs.js";
import { button, controls, html, statusLine } from "../shared/dom.js";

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
  const panel = html("pre", { role: "tabpanel", tabindex: 0 });
  const status = statusLine();

  function show(language) {
    panel.ariaLabel = language;
    panel.innerHTML = markup[language]; // Pygments' rendering of the book's own files
    status.textContent = "";
  }

  async function copy() {
    status.textContent = (await copyText(panel)) ? "Copied" : "Selected: now copy it";
  }

  const tabs = languageTabs(Object.keys(markup), show, model.get("_language"));
  el.append(controls(tabs.element, status, button("Copy", copy)), panel);
  return tabs.stop;
}
