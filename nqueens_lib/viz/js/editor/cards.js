// What appears under the editor: a verdict, the result of a try, or a notice.
// Their fields are those of nqueens_lib/verdict.py, and all of them are set as text.

import { boardView } from "../board-view.js";
import { html } from "../dom.js";
import { prose } from "../prose.js";

/** The words and the boards stand side by side where there is room, with the rest below. */
function card(tone, headline, words, pictures = [], below = null) {
  const heading = html("p", { class: "nq-headline" }, headline);
  const parts = [
    html("div", { class: "nq-words" }, heading, words.filter(Boolean)),
    pictures.length > 0 && html("div", { class: "nq-figures" }, pictures.map(figure)),
    below,
  ];
  return html("div", { class: "nq-card", "data-tone": tone }, parts.filter(Boolean));
}

function sentence(text) {
  return text && html("p", {}, prose(text));
}

function hint(text) {
  return text && html("p", { class: "nq-hint" }, html("strong", {}, "Hint. "), prose(text));
}

/** A table of the labelled texts that are not empty. */
function facts(texts) {
  const rows = Object.entries(texts)
    .filter(([, text]) => text)
    .flatMap(([label, text]) => [html("dt", {}, label), html("dd", {}, text)]);
  return rows.length > 0 && html("dl", { class: "nq-facts" }, rows);
}

function crashSite({ line, code }) {
  return line ? { [`Line ${line}`]: code } : {};
}

function printed(output, { open }) {
  const text = html("pre", { tabindex: 0, role: "group", "aria-label": "Printed text" }, output);
  const summary = html("summary", {}, "What your code printed");
  return output && html("details", { class: "nq-printed", open: open ? "" : null }, summary, text);
}

function figure({ n, queens, caption, pair, marked }) {
  const isInPair = (row, col) => pair?.some((square) => square[0] === row && square[1] === col);
  const places = queens.map(([row, col]) => `(${row}, ${col})`).join(", ");
  const view = boardView();
  view.draw({
    n,
    description: `A ${n} by ${n} board with ${places ? `queens on ${places}` : "no queens"}`,
    queens: queens.map(([row, col]) => ({
      row,
      col,
      tone: isInPair(row, col) ? "conflict" : "queen",
    })),
    lines: pair ? [{ from: pair[0], to: pair[1], tone: "conflict" }] : [],
    marks: marked.map(([row, col]) => ({ row, col, tone: "accent", shape: "ring" })),
  });
  return html("figure", {}, view.element, html("figcaption", {}, prose(caption)));
}

function timingBars(timings) {
  const longest = Math.max(...timings.map(([, seconds]) => seconds));
  const rows = timings.flatMap(([name, seconds]) => [
    html("span", {}, name),
    html("span", { class: "nq-bar", style: `width: ${(100 * seconds) / longest}%` }),
    html("span", {}, `${(seconds * 1000).toFixed(1)} ms`),
  ]);
  return rows.length > 0 && html("div", { class: "nq-timings" }, rows);
}

export function verdictCard(verdict) {
  const { call, returned, expected } = verdict;
  const words = [
    sentence(verdict.praise || verdict.symptom),
    facts({ Call: call, ...crashSite(verdict), Returned: returned, Expected: expected }),
    timingBars(verdict.timings),
    hint(verdict.hint),
  ];
  const output = printed(verdict.output, { open: false });
  return card(
    verdict.passed ? "passed" : "failed",
    verdict.headline,
    words,
    verdict.pictures,
    output,
  );
}

export function attemptCard(attempt) {
  const words = [
    sentence(attempt.symptom),
    facts({ Call: attempt.call, ...crashSite(attempt), Returned: attempt.returned }),
    hint(attempt.hint),
  ];
  const [tone, headline] = attempt.symptom ? ["failed", "No result"] : ["plain", "Your result"];
  return card(tone, headline, words, attempt.pictures, printed(attempt.output, { open: true }));
}

export function noticeCard(headline, text) {
  return card("plain", headline, [sentence(text)]);
}
