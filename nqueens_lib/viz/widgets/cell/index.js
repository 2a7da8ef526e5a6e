// An example cell that the reader can edit, run and watch (see book/_ext/python_cells.py).
// It stays the book's own highlighted cell, with the book's output, until they choose to.

import { openDraft } from "../editor/draft.js";
import { verdictCard } from "../editor/results.js";
import { nameFor } from "../editor/storage.js";
import { workbench } from "../editor/workbench.js";
import { button, html, output } from "../shared/dom.js";

/** For each cell so far, a function that gives its code as the reader sees it. */
const cells = [];

const show = (result) =>
  result.card
    ? verdictCard(result)
    : output("Output", result.output || "It ran, and printed nothing.");

export function render({ model, el }) {
  const source = model.get("source");
  const earlier = [...cells];
  const task = {
    name: nameFor(`${location.pathname.split("/").pop()}\n${source}`),
    title: "an example",
    starter: source,
    request: () => ({ earlier: earlier.map((code) => code()) }),
  };
  const draft = openDraft("cell", task);
  const editButton = button("", () => open().focus());
  const offer = html("div", { class: "nq-offer" }, editButton);
  offer.append(button("Watch", () => open().watch()));
  const back = html("div", { class: "nq-offer" }, button("Back to the book's code", close));
  let bench;

  function open() {
    bench = workbench(task, draft, { lines: 2, onResult() {}, show });
    el.replaceChildren(bench.element, back);
    el.closest(".cell").classList.add("nq-editing");
    return bench;
  }

  function showOffer() {
    editButton.textContent = draft.code() === source ? "Edit and run" : "Go on editing";
    el.replaceChildren(offer);
  }

  function close() {
    bench.close();
    bench = null;
    el.closest(".cell").classList.remove("nq-editing");
    showOffer();
    editButton.focus();
  }

  cells.push(() => (bench ? draft.code() : source));
  showOffer();
}
