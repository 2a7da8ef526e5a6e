// A teacher's Markdown. Raw HTML, links and images stay text, so it can neither run nor fetch.

import { html } from "../shared/dom.js";

// As in Jupyter. A dollar sign with a space on its inner side, as in "$5 or $6", is only that.
const DISPLAYED = /\$\$(?<displayed>[^$]+)\$\$|(?<block>\\begin(\{\w+\*?\}).*?\\end\3)/;
const INLINE = /\$(?<inline>[^\s$](?:[^$]*[^\s$])?)\$(?!\d)|\\\((?<bracketed>.+?)\\\)/;
const FORMULA = new RegExp(`${DISPLAYED.source}|${INLINE.source}`, "sy");

function readFormula(state, isSilent) {
  FORMULA.lastIndex = state.pos;
  const found = FORMULA.exec(state.src);
  if (!found) return false;
  if (!isSilent) state.push("formula", "math", 0).meta = found.groups;
  state.pos += found[0].length;
  return true;
}

function writeFormula(tokens, index) {
  const { block, bracketed, displayed = block, inline = bracketed } = tokens[index].meta;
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
