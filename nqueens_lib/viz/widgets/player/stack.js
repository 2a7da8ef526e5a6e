// The call stack. The outermost call is at the top, as in the tree beside it.

import { html } from "../shared/dom.js";
import { written } from "../shared/prose.js";
import { titledBox } from "./boxes.js";

const OUTERMOST = 3;
const INNERMOST = 60;

/** A runaway recursion has a thousand calls, and those in the middle tell nothing new. */
function shortened(calls) {
  const omitted = calls.length - OUTERMOST - INNERMOST;
  if (omitted < 2) return calls;
  const gap = `… ${written(omitted)} more calls`;
  return [...calls.slice(0, OUTERMOST), gap, ...calls.slice(-INNERMOST)];
}

export function stackView(run) {
  const { element, body, reveal } = titledBox("stack", "Call stack");
  // A narrated call stands level with the node of the tree that it works on.
  const list = html("ol", { style: run.isNarrated ? `--levels: ${run.n + 1}` : null });
  body.append(list);

  function draw(step) {
    const calls = shortened(run.stack(step.stack));
    list.replaceChildren(...calls.map((call) => html("li", { title: call }, call)));
  }

  return { element, draw, reveal: () => reveal("li:last-child") };
}
