// Turn and flip a solution. Python has worked out the eight images, and where each move leads.

import { boardView } from "../shared/board-view.js";
import { button, controls, html, slider, statusLine } from "../shared/dom.js";
import { plural, tuple } from "../shared/prose.js";

// The new picture starts out where the old one lay. It shrinks on the way, to clear its corners.
const MOTIONS = {
  turn: { transform: ["rotate(-90deg)", "rotate(-45deg) scale(0.72)", "none"] },
  flip: { transform: ["scaleX(-1)", "none"] },
};

function scene({ board, followed }) {
  const tone = (row) => (row === followed ? "accent" : "queen");
  return {
    n: board.length,
    numbered: false,
    queens: board.map((col, row) => ({ row, col, tone: tone(row) })),
    marks: [{ row: followed, col: board[followed], shape: "frame", tone: "accent" }],
    description: `The board ${tuple(board)}`,
  };
}

/** The place of one image in the collection, which is empty until the reader gets there. */
function slot(name, picture, letter, isCurrent) {
  const view = boardView();
  if (letter) view.draw(scene(picture));
  return html(
    "li",
    { "aria-current": isCurrent },
    letter ? view.element : html("div", { class: "nq-unfound" }, "?"),
    html("b", {}, letter ?? ""),
    ` ${name}`,
  );
}

export function render({ model, el }) {
  const solutions = model.get("_solutions");
  const stage = boardView();
  const collection = html("ul", { class: "nq-bare", "aria-label": "The eight images" });
  const status = statusLine();
  let pictures;
  let visited; // indexes into `pictures`, in the order of their first visit
  let current;

  /** Equal boards share a letter. */
  function letterOf(index) {
    const different = [...new Set([...visited].map((seen) => tuple(pictures[seen].board)))];
    return visited.has(index) ? "ABCDEFGH"[different.indexOf(tuple(pictures[index].board))] : null;
  }

  function summary() {
    const different = new Set([...visited].map(letterOf)).size;
    const boards = plural(different, "different board");
    const name = `Board ${letterOf(current)} is ${tuple(pictures[current].board)}.`;
    return `${name} Found ${visited.size} of 8 images: ${boards}.`;
  }

  function show(index) {
    current = index;
    visited.add(index);
    stage.draw(scene(pictures[index]));
    collection.replaceChildren(
      ...model
        .get("_names")
        .map((name, at) => slot(name, pictures[at], letterOf(at), at === index)),
    );
    status.textContent = summary();
  }

  function move(name) {
    show(model.get("_moves")[name][current]);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    stage.element.animate(MOTIONS[name], { duration: 450, easing: "ease-in-out" });
  }

  function start(solution) {
    pictures = solutions[solution];
    visited = new Set();
    show(0);
  }

  const chooser = slider({
    label: "Choose a solution",
    min: 0,
    max: solutions.length - 1,
    value: 0,
    text: (index) => `Solution ${index + 1}`,
    onInput: start,
  });
  const bar = controls(
    button("Turn", () => move("turn")),
    button("Flip", () => move("flip")),
    solutions.length > 1 ? chooser.element : null,
  );
  el.append(bar, html("div", { class: "nq-turntable" }, stage.element, collection), status);
  start(0);
}
