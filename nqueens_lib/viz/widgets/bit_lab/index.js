// The bit lab: x, and what each trick makes of it. Python has worked out every value.

import { html, statusLine } from "../shared/dom.js";
import { bitRow, headingRow } from "./rows.js";

const LEGEND =
  "Press the squares of x. The frame follows its lowest 1. The dots stand for 1s without end.";

/** Say why `x & -x` comes out as it does. */
function explain(x, lowest) {
  if (x === 0) {
    return "x = 0 has no 1 to keep. In ~x + 1 the carry never stops, so -x and x & -x are 0 too.";
  }
  const carry =
    lowest === 0
      ? "Adding 1 to ~x turns that bit back on, with nothing to carry."
      : `Adding 1 to ~x clears the ${lowest === 1 ? "1" : "1s"} to its left on the board, ` +
        "and the carry turns that bit back on.";
  return (
    `x = ${x} has its lowest 1 in column ${lowest}. ${carry} ` +
    `The higher bits stay flipped, so x and -x share that 1 and no other: x & -x = ${2 ** lowest}.`
  );
}

export function render({ model, el }) {
  const width = model.get("_width");
  const status = statusLine();
  const top = bitRow("x", width, toggle);
  const followers = [];
  const groups = model.get("_tricks").map(({ title, steps }) => {
    const rows = steps.map(({ expression, values }) => ({ ...bitRow(expression, width), values }));
    followers.push(...rows);
    const heading = html("p", { class: "nq-bit-title" }, title);
    return html("div", { class: "nq-bit-group" }, heading, ...rows.map((row) => row.element));
  });

  function toggle(col) {
    model.set("x", model.get("x") ^ (1 << col));
    model.save_changes();
  }

  function draw() {
    const x = model.get("x");
    const lowest = x === 0 ? null : Math.log2(x & -x);
    top.show(x, lowest);
    for (const { show, values, isShift } of followers) show(values[x], isShift ? null : lowest);
    status.textContent = explain(x, lowest);
  }

  const legend = html("p", { class: "nq-bit-legend" }, LEGEND);
  el.append(legend, headingRow(width), top.element, ...groups, status);
  model.on("change:x", draw);
  draw();
  return () => model.off("change:x", draw);
}
