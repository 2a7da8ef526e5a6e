// A teacher's Markdown. Raw HTML, links and images stay text, so it can neither run nor fetch.

import { html } from "../shared/dom.js";

// As in Jupyter. A dollar sign with a space on its inner side, as in "$5 or $6", is only that.
const FORMULA = /\$\$([^$]+)\$\$|\$([^\s$](?:[^$]*[^\s$])?)\$(?!\d)/y;

function readFormula(state, isSilent) {
  FORMULA.lastIndex = state.pos;
  const [whole, displayed, inline] = FORMULA.exec(state.src) ?? [];
  if (!whole) return false;
  if (!isSilent) state.push("formula", "math", 0).meta = { displayed, inline };
  state.pos += whole.length;
  return true;
}

function writeFormula(tokens, index) {
  const { displayed, inline } = tokens[index].meta;
  const options = { displayMode: !inline, output: "mathml", throwOnError: false, maxSize: 10 };
  return globalThis.katex.renderToString(displayed ?? inline, { ...options, strict: false });
}

/** book/_ext/python_runtime.py links markdown-it and KaTeX in the practice page. */
export function markdown(text) {
  const parser = globalThis.markdownit({ html: false });
  parser.disable(["link", "image", "autolink", "reference"]);
  parser.inline.ruler.before("escape", "formula", readFormula);
  parser.renderer.rules.formula = writeFormula;
  const element = html("div", { class: "nq-markdown" });
  element.innerHTML = parser.render(text);
  // They stand below the exercise's own heading.
  for (const heading of element.querySelectorAll("h1, h2, h3, h4"))
    heading.replaceWith(html("h5", {}, ...heading.childNodes));
  return element;
}
