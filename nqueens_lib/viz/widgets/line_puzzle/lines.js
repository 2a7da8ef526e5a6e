// Lines of code, of which some can be moved: by two taps, by dragging, or with the keys.
// The rows stay where they are and the text moves, so that a drag keeps hold of its row.

import { html } from "../shared/dom.js";

const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

function write(row, number, line) {
  const code = html("span", { class: "nq-line-code" }, line.trim());
  code.style.setProperty("--nq-indent", line.length - line.trimStart().length);
  row.dataset.line = number;
  row.replaceChildren(html("span", { class: "nq-line-number" }, `${number} `), code);
  return row;
}

/** Rows that only show their lines. `first` is the number of the first. */
export function fixedLines(lines, first) {
  return lines.map((line, index) => write(html("div", { class: "nq-line" }), first + index, line));
}

/** `onMove(line, number)` hears where a line now stands. */
export function movableLines(mixed, first, onMove) {
  let lines = [...mixed];
  let held = null; // The place of the line that the reader has picked up.
  let dragged = null; // The place of the line under a pressed pointer.
  let hasDragged = false;
  const rows = lines.map((_, place) =>
    html("button", {
      type: "button",
      class: "nq-line",
      onclick: () => choose(place),
      onkeydown: (event) => press(event, place),
      onpointerdown: (event) => startDrag(event, place),
      onpointermove: drag,
      onlostpointercapture: () => {
        dragged = null;
      },
    }),
  );

  /** Draw the rows. Only the one at `current` is a stop for the Tab key. */
  function draw(current) {
    rows.forEach((row, place) => {
      write(row, first + place, lines[place]);
      row.setAttribute("aria-pressed", place === held);
      row.tabIndex = place === current ? 0 : -1;
    });
  }

  function focus(place) {
    draw(place);
    rows[place].focus();
  }

  function move(from, to) {
    lines.splice(to, 0, ...lines.splice(from, 1));
    onMove(lines[to], first + to);
  }

  function choose(place) {
    if (hasDragged) return;
    if (held !== null && held !== place) move(held, place);
    held = held === null ? place : null;
    focus(place);
  }

  function press(event, place) {
    hasDragged = false;
    const to = place + (ARROWS[event.key] ?? 0);
    if (event.key === "Escape") held = null;
    else if (to === place) return;
    event.preventDefault();
    if (!rows[to]) return;
    if (held !== null) {
      move(held, to);
      held = to;
    }
    focus(to);
  }

  function startDrag(event, place) {
    hasDragged = false;
    dragged = place;
    rows[place].setPointerCapture(event.pointerId);
  }

  function drag({ clientY }) {
    if (dragged === null) return;
    // The line moves only once it would lie under the pointer, or it would jump to and fro.
    const { height } = rows[dragged].getBoundingClientRect();
    const to = rows.findIndex((row, place) => {
      const { top, bottom } = row.getBoundingClientRect();
      const [from, until] = place < dragged ? [top, top + height] : [bottom - height, bottom];
      return place !== dragged && clientY >= from && clientY < until;
    });
    if (to < 0) return;
    move(dragged, to);
    [dragged, held, hasDragged] = [to, null, true];
    focus(to);
  }

  function arrange(order) {
    [lines, held] = [[...order], null];
    draw(0);
  }

  draw(0);
  return { rows, lines: () => lines, arrange };
}
