// The playable board, with its history, its tally of queens and the key to its marks.

import { color, QUEEN_PATH } from "../shared/board-view.js";
import {
  button,
  controls,
  html,
  range,
  setAvailable,
  slider,
  statusLine,
  svg,
} from "../shared/dom.js";
import { holds, same, survey } from "./position.js";
import { boardStage } from "./stage.js";
import { canBeFinished, hint, statusOf } from "./words.js";

/** The positions that Undo goes back to, whether the reader or Python left them. */
function positionHistory(model, onChange) {
  const past = [];
  let current = model.get("_position");

  function go(position) {
    model.set("_position", position);
    model.save_changes();
  }

  model.on("change:_position", () => {
    const next = model.get("_position");
    // A drag of the slider passes many empty boards, and none is worth a press of Undo.
    const worthKeeping = current.queens.length > 0 || current.n === next.n;
    if (next !== current && worthKeeping) past.push(current);
    current = next;
    onChange();
  });

  return {
    go,
    canUndo: () => past.length > 0,
    undo() {
      if (past.length === 0) return;
      current = past.pop();
      go(current);
      onChange();
    },
  };
}

const LINES = ["row", "column", "diagonal", "anti-diagonal"];

/** One small queen for each that the board needs. The status line says the same in words. */
function tally({ n, queens, attackers }) {
  const calm = queens.filter((queen) => attackers(queen).length === 0).length;
  const state = (index) => (index < calm ? "calm" : index < queens.length ? "conflict" : "missing");
  return range(n).map((index) =>
    svg(
      "svg",
      { viewBox: "10 5 80 90", "data-state": state(index) },
      svg("path", { d: QUEEN_PATH }),
    ),
  );
}

function key() {
  const entry = (kind) => html("span", { style: `--dot: ${color(kind)}` }, kind);
  return html(
    "div",
    { class: "nq-small nq-key" },
    html("b", {}, "Attacked along a"),
    LINES.map(entry),
  );
}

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
    if (holds(given, square)) show({ text: "That queen is given. It stays." });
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
