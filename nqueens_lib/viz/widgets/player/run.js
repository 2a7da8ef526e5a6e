// A recorded run (see docs/watch.md). Any step can be read directly, so a jump costs no more than
// a step.

import { linkNodes } from "./replay/tree.js";

export function unpackRun(data) {
  const { steps, tree, calls } = data;
  const { length } = steps.action.picks;
  const field = (name, index) => steps[name]?.values[steps[name].picks[index]];

  function step(index) {
    const fields = Object.keys(steps).map((name) => [name, field(name, index)]);
    const wrong = data.first_wrong?.step === index ? data.first_wrong : null;
    return { ...Object.fromEntries(fields), index, wrong };
  }

  /** The first step from `start` on whose field `name` passes `test`, or null. */
  function find(start, name, test) {
    for (let index = start; index < length; index++) if (test(field(name, index))) return index;
    return null;
  }

  /** The texts of a call and of all that wait for it, the outermost first. */
  function stack(innermost) {
    const texts = [];
    for (let call = calls[innermost]; call; call = calls[call[1]]) texts.push(call[0]);
    return texts.reverse();
  }

  const nodes = linkNodes(tree.parents);
  return { ...data, isNarrated: Boolean(data.method), last: length - 1, nodes, step, find, stack };
}
