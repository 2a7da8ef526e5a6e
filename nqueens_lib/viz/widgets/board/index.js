// The playable board.

import { button, controls, html, setAvailable, slider, statusLine } from "../shared/dom.js";
import { canBeFinished, hint } from "./advice.js";
import { positionHistory } from "./history.js";
import { key, tally } from "./panel.js";
import { holds, same, survey } from "./position.js";
import { boardStage } from "./stage.js";
import { statusOf } from "./words.js";

const MAX_N = 12;

export function render({ model, el }) {
  const [given, blocked] = [model.get("_given"), model.get("_blocked")];
  const isPuzzle = given.length + blocked.length > 0;
  const history = positionHistory(model, () => show());
  const found = new Map(); // For each n, the solutions that the reader has reached.
  let position;

  const solutions = () => model.get("_solutions")[position.n];
  const place = (queens) => history.go({ n: position.n, queens });
  const resize = (n) => history.go({ n, queens: [] });

  function pick(square) {
    if (holds(given, square)) show({ text: "That queen is given. She stays." });
    else if (holds(blocked, square)) show({ text: "That square is blocked." });
    else if (holds(position.own, square)) place(position.own.filter((q) => !same(q, square)));
    else place([...position.own, square]);
  }

  function countFound() {
    const boards = found.get(position.n) ?? new Set();
    if (position.solved) found.set(position.n, boards.add([...position.queens].sort().join(" ")));
    return boards.size;
  }

  /** Once the board is solved there is nothing to hint at, so the button offers the next size. */
  const offersNextSize = () => position.solved && !isPuzzle && position.n < MAX_N;

  function hintOrNextSize() {
    if (offersNextSize()) resize(position.n + 1);
    else show(hint(position, solutions()));
  }

  const stage = boardStage(pick);
  const status = statusLine();
  const queensTally = html("div", { class: "nq-tally", "aria-hidden": "true" });
  const size = slider({
    label: "Board size",
    min: 1,
    max: MAX_N,
    value: model.get("_position").n,
    text: (n) => `n = ${n}`,
    onInput: resize,
  });
  const buttons = {
    undo: button("Undo", history.undo),
    clear: button("Clear", () => place([])),
    hint: button("Hint", hintOrNextSize),
    ask: button("Can this be finished?", () => show(canBeFinished(position, solutions()))),
  };

  function showButtons() {
    const next = position.n + 1;
    setAvailable(buttons.undo, history.canUndo());
    setAvailable(buttons.clear, position.own.length > 0);
    setAvailable(buttons.hint, solutions() || offersNextSize());
    buttons.hint.textContent = offersNextSize() ? `Try ${next}×${next}` : "Hint";
    buttons.hint.classList.toggle("nq-primary", offersNextSize());
    setAvailable(buttons.ask, solutions());
    buttons.ask.hidden = offersNextSize();
  }

  /** Draw the model's position. `advice` replaces the usual sentence until the next move. */
  function show(advice) {
    const { n, queens } = model.get("_position");
    position = survey(n, queens, given, blocked);
    stage.show(position, advice);
    size.set(n);
    queensTally.replaceChildren(...tally(position));
    status.textContent = advice?.text ?? statusOf(position, solutions(), countFound());
    el.classList.toggle("nq-solved", position.solved);
    showButtons();
  }

  if (!isPuzzle) el.append(size.element);
  el.append(stage.element, queensTally, status, controls(Object.values(buttons)), key());
  show();
}
