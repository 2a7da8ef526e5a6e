// The picture: a position as a scene, the buttons on its squares, and two small animations.

import { at, boardView } from "../shared/board-view.js";
import { aBoard, plural } from "../shared/prose.js";
import { squareButtons } from "../shared/square-buttons.js";
import { holds, same, sharedLine } from "./position.js";
import { labelOf } from "./words.js";

/** Lines from a queen to the edges of the board, each in the color of its kind. */
function rays(queen, n) {
  const room = (index, step) => (step === 0 ? n : step > 0 ? n - 1 - index : index);
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => [down, right]))
    .map(([down, right]) => {
      const length = Math.min(room(queen[0], down), room(queen[1], right));
      return [queen[0] + length * down, queen[1] + length * right];
    })
    .filter((end) => !same(end, queen))
    .map((end) => ({ from: queen, to: end, tone: sharedLine(queen, end) }));
}

/** The queen that a press on `square` would place, and who would attack it. */
function preview({ attackers, attacked, safe, solved }, square) {
  if (solved || !square || !holds([...attacked, ...safe], square)) return { lines: [], queens: [] };
  const lines = attackers(square).map((from) => ({ from, to: square, tone: "conflict" }));
  return {
    lines: lines.map((line) => ({ ...line, dashed: true })),
    queens: [at(square, { ghost: true, tone: lines.length > 0 ? "conflict" : "queen" })],
  };
}

function solvedScene({ queens, blocked }) {
  return {
    tints: queens.map((square) => at(square, { tone: "highlight", opacity: 0.85 })),
    marks: blocked.map((square) => at(square, { tone: "queen", shape: "cross" })),
    queens: queens.map((square) => at(square)),
  };
}

function openScene(position, advice, pointed) {
  const { n, own, given, blocked, queens, attackers, attacked, conflicts } = position;
  const ghost = preview(position, pointed);
  const dotTone = (square) => sharedLine(attackers(square).at(-1), square);
  const queenTone = (square) => (attackers(square).length > 0 ? "conflict" : "queen");
  return {
    tints: [
      ...[...attacked, ...blocked].map((square) => at(square, { tone: "queen", opacity: 0.21 })),
      ...(advice?.square ? [at(advice.square, { tone: "highlight", opacity: 0.6 })] : []),
    ],
    lines: [
      ...(own.length > 0 && conflicts.length === 0 ? rays(own.at(-1), n) : []),
      ...conflicts.map(([from, to]) => ({ from, to, tone: "conflict" })),
      ...ghost.lines,
    ],
    marks: [
      ...attacked.map((square) => at(square, { tone: dotTone(square), shape: "dot" })),
      ...blocked.map((square) => at(square, { tone: "queen", shape: "cross" })),
      ...given.map((square) => at(square, { tone: "queen", shape: "frame" })),
      ...(advice?.square ? [at(advice.square, { tone: "accent", shape: advice.shape })] : []),
    ],
    queens: [...queens.map((square) => at(square, { tone: queenTone(square) })), ...ghost.queens],
  };
}

/** `pointed` is the square under the mouse, if any. */
function sceneOf(position, advice, pointed) {
  const { n, queens, solved } = position;
  const description = `${aBoard(n)} with ${plural(queens.length, "queen")}`;
  return {
    n,
    description,
    ...(solved ? solvedScene(position) : openScene(position, advice, pointed)),
  };
}

export function boardStage(onPick) {
  const view = boardView();
  let squares = null;
  let shown = null;

  function point(square) {
    if (!shown.position.solved) view.draw(sceneOf(shown.position, shown.advice, square));
  }

  function layButtons(n) {
    squares?.element.remove();
    squares = squareButtons(n, (row, col) => onPick([row, col]));
    eachButton((button, square) => {
      button.onpointerenter = (event) => event.pointerType === "mouse" && point(square);
    });
    squares.element.onpointerleave = (event) => event.pointerType === "mouse" && point(null);
    view.element.append(squares.element);
  }

  function eachButton(visit) {
    for (const [row, buttons] of squares.buttons.entries()) {
      for (const [col, button] of buttons.entries()) visit(button, [row, col]);
    }
  }

  function animate(position, before) {
    const queens = [...view.element.querySelectorAll('[data-shape="queen"]')];
    if (position.solved) {
      for (const queen of queens) {
        queen.style.setProperty("--turn", queen.dataset.col / position.n);
        queen.classList.add("nq-cheers");
      }
    } else if (position.own.length > before.own.length) {
      queens.at(-1).classList.add("nq-lands");
    }
  }

  function show(position, advice) {
    const before = shown?.position;
    shown = { position, advice };
    if (position.n !== before?.n) layButtons(position.n);
    eachButton((button, square) => button.setAttribute("aria-label", labelOf(position, square)));
    view.draw(sceneOf(position, advice, null));
    if (before && !advice) animate(position, before);
  }

  return { element: view.element, show };
}
