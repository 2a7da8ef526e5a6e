// One value of the bit lab, shown three ways: in board order, as a binary numeral, and in decimal.

import { html, range } from "../shared/dom.js";

function part(name, ...children) {
  return html("span", { class: `nq-bit-${name}` }, ...children);
}

/** The titles, over the bit numbers: 0 to 7 on the board, and 7 to 0 in a numeral. */
export function headingRow(width) {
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
export function bitRow(expression, width, onToggle) {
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
