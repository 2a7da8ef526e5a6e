// The bit lab: x, and what each trick makes of it. Python has worked out every value.
// Each value is shown three ways: in board order, as a binary numeral, and in decimal.

import { html, range, statusLine } from "../shared/dom.js";

function part(name, ...children) {
  return html("span", { class: `nq-bit-${name}` }, ...children);
}

/** The titles, over the bit numbers: 0 to 7 on the board, and 7 to 0 in a numeral. */
function headingRow(width) {
  const numbers = () => range(width).map((col) => html("span", {}, `${col}`));
  const title = (text) => html("b", {}, text);
  return html(
    "div",
    { class: "nq-bit-row nq-bit-heading", "aria-hidden": "true" },
    part("name"),
    part("board", title("Board order: column"), numbers()),
    part("numeral", title("Numeral: bit"), part("beyond"), numbers().reverse()),
    part("value", title("Value")),
  );
}

/** A row for one expression. With `onToggle`, its squares are buttons. */
function bitRow(expression, width, onToggle) {
  const squares = range(width).map((col) =>
    onToggle ? html("button", { type: "button", onclick: () => onToggle(col) }) : html("span"),
  );
  const digits = range(width).map(() => html("span"));
  const [offBoard, leading, decimal] = [part("beyond"), part("beyond"), part("value")];
  const element = html(
    "div",
    { class: "nq-bit-row", role: "group", "aria-label": expression },
    part("name", expression, expression === "-x" ? html("small", {}, " = ~x + 1") : null),
    part("board", squares, offBoard),
    part("numeral", leading, digits.toReversed()),
    decimal,
  );

  function show(value, framed) {
    for (const col of range(width)) {
      const bit = (value >> col) & 1;
      for (const cell of [squares[col], digits[col]]) {
        cell.textContent = bit;
        cell.dataset.bit = bit;
        cell.classList.toggle("nq-bit-framed", col === framed);
      }
      if (onToggle) squares[col].setAttribute("aria-label", `Bit ${col} is ${bit}`);
    }
    const beyond = value >> width ? "1" : "";
    offBoard.textContent = value < 0 ? "1…" : beyond;
    leading.textContent = value < 0 ? "…1" : beyond;
    decimal.textContent = value;
  }

  return { element, show, isShift: /<<|>>/.test(expression) };
}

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
    const heading = html("p", { class: "nq-small" }, title);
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

  const legend = html("p", { class: "nq-small nq-status" }, LEGEND);
  el.append(legend, headingRow(width), top.element, ...groups, status);
  model.on("change:x", draw);
  draw();
  return () => model.off("change:x", draw);
}
