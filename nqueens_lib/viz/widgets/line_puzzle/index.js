// A solver with its lines mixed up. The judge runs whatever order the reader makes.

import { hasPython } from "../editor/python.js";
import { runner } from "../editor/runner.js";
import { button, controls, html } from "../shared/dom.js";
import { askKernel } from "../shared/kernel.js";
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
  const announcement = html("p", { class: "nq-unseen", "aria-live": "polite" });
  const program = () => [...before, ...movable.lines(), ...after].join("\n");
  const home = hasPython() ? {} : { judge: (code, signal) => askKernel(model, code, signal) };
  const running = runner(model.get("_task"), program, onResult, home);

  function markLine(number) {
    for (const [index, row] of rows.entries())
      row.toggleAttribute("data-fault", index + 1 === number);
  }

  function onResult({ line }, code) {
    if (code === program()) markLine(line);
  }

  function onMove(line, number) {
    announcement.textContent = `${line.trim()} is now line ${number}.`;
    markLine(null);
    running.outdate();
  }

  function reset() {
    movable.reset();
    markLine(null);
    running.clear();
  }

  el.append(
    html("p", { class: "nq-puzzle-help" }, HELP),
    html("div", { class: "nq-lines", role: "group", "aria-label": "Lines to put in order" }, rows),
    announcement,
    controls(running.buttons, button("Reset", reset)),
    running.result,
  );
  return running.clear;
}
