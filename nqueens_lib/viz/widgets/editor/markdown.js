// The little Markdown that statements and hints use. It builds elements, and never reads HTML or
// follows a link, so a teacher's text stays text.

import { html } from "../shared/dom.js";

const INLINE =
  /(`[^`]+`|\$[^\s$](?:[^$`]*[^\s$])?\$(?!\d)|\*\*[^*`]+\*\*|(?<![\w*])\*\w[^*`]*\*(?![\w*]))/;
const FENCE = /^```.*\n([\s\S]*?)\n?^```$/m;
const ITEM = /^ *(?:[-*]|\d+\.) +/m;

/** Enough TeX for a cost such as O(n · 2ⁿ). Any other command stays as it was written. */
function formula(tex) {
  const text = tex.replaceAll("\\cdot", "·").replace(/\\binom\{(\w+)\}\{(\w+)\}/g, "C($1, $2)");
  const power = (piece) => html("sup", {}, piece.replace(/[{}]/g, ""));
  return text.split(/\^(\w|\{[^}]*\})/).map((piece, index) => (index % 2 ? power(piece) : piece));
}

function marked(piece) {
  if (piece.startsWith("$")) return html("i", {}, formula(piece.slice(1, -1)));
  if (piece.startsWith("`")) return html("code", {}, piece.slice(1, -1));
  if (piece.startsWith("**")) return html("strong", {}, piece.slice(2, -2));
  return html("em", {}, piece.slice(1, -1));
}

function inline(text) {
  return text.split(INLINE).map((piece, index) => (index % 2 ? marked(piece) : piece));
}

function listing(code) {
  return html("pre", { class: "nq-output" }, code);
}

function block(text) {
  if (/^( {4}|\|)/.test(text)) return listing(text); // Indented code, or a table.
  if (text.search(ITEM) !== 0) return html("p", {}, inline(text));
  const items = text.split(ITEM).slice(1);
  return html(
    /^ *\d/.test(text) ? "ol" : "ul",
    {},
    items.map((item) => html("li", {}, inline(item))),
  );
}

export function markdown(text) {
  const blocks = (piece) =>
    piece
      .split(/\n\s*\n|^\n/)
      .filter((each) => each.trim())
      .map(block);
  const parts = text
    .split(FENCE)
    .flatMap((piece, index) => (index % 2 ? listing(piece) : blocks(piece)));
  return html("div", { class: "nq-markdown" }, parts);
}

export function folded(summary, ...content) {
  return html("details", { class: "nq-fold" }, html("summary", {}, summary), ...content);
}
