// The picture with its buttons, and the two small animations.

import { boardView } from "../shared/board-view.js";
import { squareButtons } from "../shared/square-buttons.js";
import { sceneOf } from "./scene.js";
import { labelOf } from "./words.js";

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
