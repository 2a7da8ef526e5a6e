// The source, with the running line marked.

import { html, range } from "../shared/dom.js";
import { scrollBox } from "./boxes.js";
import { TONES } from "./cells.js";
import { highlight } from "./highlight.js";

const OPENERS = ["or", "and", "for", "if", "else", "->"];

/** A line reads best if it wraps after a comma, or before a new clause or a comment. */
function phrases(pieces) {
  const found = [];
  pieces.forEach(({ style, text }, index) => {
    const opens = style === "comment" || OPENERS.includes(text);
    if (index === 0 || opens || pieces[index - 1].text === ", ") {
      found.push(html("span", { class: "nq-phrase" }));
    }
    found.at(-1).append(style ? html("span", { "data-style": style }, text) : text);
  });
  return found;
}

function indentOf(pieces) {
  return /^ +$/.test(pieces[0]?.text) ? pieces[0].text.length : 0;
}

/** The lines with these numbers, indented from the first of them. */
function block(lines, numbers) {
  const margin = indentOf(lines[numbers[0] - 1]);
  const rows = numbers.map((number) => {
    const pieces = lines[number - 1];
    const indent = indentOf(pieces);
    const attributes = { "data-line": number, style: `--indent: ${Math.max(0, indent - margin)}` };
    return html("div", attributes, phrases(pieces.slice(indent ? 1 : 0)));
  });
  return html("div", { class: "nq-function" }, rows);
}

export function codeView({ source, listed, isNarrated }) {
  // Only in the book's solvers does a name say which lines of the board a variable holds.
  const lines = highlight(source.trimEnd(), new Map(isNarrated ? Object.entries(TONES) : []));
  const blocks = listed ?? [range(lines.length).map((index) => index + 1)];
  const { element, reveal } = scrollBox("Source", "nq-player-code");
  element.append(...blocks.map((numbers) => block(lines, numbers)));

  function draw({ line, wrong }) {
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const running = element.querySelector(`[data-line="${wrong?.line ?? line}"]`);
    running?.setAttribute("aria-current", "step");
  }

  return { element, draw, reveal: () => reveal("[aria-current]") };
}
