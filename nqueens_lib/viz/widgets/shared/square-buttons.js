// Buttons over the squares of a numbered board view: one tab stop, and arrow keys within.

import { labelMargin } from "./board-view.js";
import { html, range } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Append `element` to a board view's element. `onPick(row, col, event)` hears of each press. */
export function squareButtons(n, onPick) {
  const side = `${(100 * n) / (n + labelMargin(n))}%`;
  const style = `width: ${side}; height: ${side}; grid-template: repeat(${n}, 1fr) / repeat(${n}, 1fr)`;
  const buttons = range(n).map((row) => range(n).map((col) => squareButton(row, col)));

  function squareButton(row, col) {
    return html("button", {
      type: "button",
      tabindex: row === 0 && col === 0 ? 0 : -1,
      "aria-label": `Row ${row}, column ${col}`,
      onclick: (event) => onPick(row, col, event),
      onfocus: () => makeTabStop(row, col),
      onkeydown: (event) => move(event, row, col),
    });
  }

  function makeTabStop(row, col) {
    for (const each of buttons.flat()) each.tabIndex = each === buttons[row][col] ? 0 : -1;
  }

  function move(event, row, col) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[row + step[0]]?.[col + step[1]]?.focus();
  }

  const attributes = { class: "nq-squares", role: "group", "aria-label": "Squares", style };
  return { element: html("div", attributes, buttons.flat()), buttons };
}
