// The buttons that skip ahead: over a call, to the next result, and to the first wrong step.

import { button, setAvailable } from "../shared/dom.js";
import { iconButton, relabel } from "./replay/controls.js";

export function jumpButtons(playback) {
  const over = iconButton("over", "Step over", stepOver);
  const result = iconButton("star", "Next solution", () => seek(nextResult()));
  const wrong = button("Go to the first wrong step", () => seek(run.first_wrong.step));
  wrong.classList.add("nq-to-wrong");
  let run = null;

  const seek = (position) => playback.seek(position ?? playback.position);
  const nextResult = () => run.find(playback.position + 1, "action", (is) => is === "solution");

  function stepOver() {
    const { depth } = run.step(playback.position);
    seek(run.find(playback.position + 1, "depth", (later) => later <= depth) ?? run.last);
  }

  function load(newRun) {
    run = newRun;
    relabel(result, "star", run.isNarrated ? "Next solution" : "Next result");
    result.hidden = !run.isNarrated && run.find(0, "action", (is) => is === "solution") === null;
  }

  function draw(step) {
    setAvailable(over, step.index < run.last);
    setAvailable(result, nextResult() !== null);
    wrong.hidden = !run.first_wrong || step.wrong !== null;
  }

  return { over, result, wrong, stepOver, load, draw };
}
