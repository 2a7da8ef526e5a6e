// A solver with its lines mixed up. The judge runs whatever order the reader makes.

import { openDraft } from "../editor/draft.js";
import { runner } from "../editor/runner.js";
import { nameFor, watchRecords } from "../editor/storage.js";
import { draftView } from "../editor/workbench.js";
import { button, controls, html } from "../shared/dom.js";
import { fixedLines, movableLines } from "./lines.js";

const HELP =
  "Choose a line, and then the place for it, or drag it by its number. " +
  "With a keyboard, Space picks up a line, ↑ and ↓ move it, and Space puts it down.";

export function render({ model, el }) {
  const [before, mixed, after] = ["_before", "_mixed", "_after"].map((name) => model.get(name));
  const movable = movableLines(mixed, before.length + 1, onMove);
  const rows = [
    ...fixedLines(before, 1),
    ...movable.rows,
    ...fixedLines(after, before.length + mixed.length + 1),
  ];
  const program = () => [...before, ...movable.lines(), ...after].join("\n");
  const task = { ...model.get("_task"), starter: program(), draft: nameFor(program()) };
  const draft = openDraft("puzzle", task);
  const view = draftView(draft, replaceOrder);
  const announcement = html("p", { class: "nq-unseen", "aria-live": "polite" });
  const running = runner({ ...task, model }, program, onResult);
  let shown;

  function markLine(number) {
    for (const [index, row] of rows.entries())
      row.toggleAttribute("data-fault", index + 1 === number);
  }

  function onResult(result, code) {
    if (code === program()) markLine(result.line);
    draft.noteVerdict(result, code);
  }

  function onMove(line, number) {
    announcement.textContent = `${line.trim()} is now line ${number}.`;
    markLine(null);
    draft.write(program(), { typedOver: shown });
  }

  function replaceOrder(code) {
    draft.write(code);
    markLine(null);
    running.clear();
  }

  function refresh() {
    shown = draft.code();
    const lines = shown.split("\n").slice(before.length, before.length + mixed.length);
    const isSame = `${lines.toSorted()}` === `${mixed.toSorted()}`;
    if (shown !== program()) movable.arrange(isSame ? lines : mixed);
    running.outdate();
    view.refresh();
  }

  const labels = { class: "nq-lines", role: "group", "aria-label": "Lines to put in order" };
  const listing = html("div", labels, rows);
  const reset = button("Reset", () => replaceOrder(task.starter));
  el.append(html("p", { class: "nq-small" }, HELP), listing, announcement, view.warning);
  el.append(controls(running.buttons, reset, view.badge), running.result, view.versions);
  running.prepare(listing);
  refresh();
  const unwatch = watchRecords(refresh);
  return () => {
    running.clear();
    unwatch();
  };
}
