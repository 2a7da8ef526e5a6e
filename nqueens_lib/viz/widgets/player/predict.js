// Predict mode. The questions, their answers and the reasons all come with the run.

import { button, setAvailable } from "../shared/dom.js";
import { squareButtons } from "../shared/square-buttons.js";

const NOT_YET = "Not yet:";

/** The step as it looks with a wrong guess on the board. */
function withGuess(step, attack) {
  if (!attack) return step;
  const [, square] = attack;
  return {
    ...step,
    square,
    attacks: [attack],
    ruled_out: [...step.ruled_out, square[1]],
    state: { ...step.state, cells: {} },
  };
}

/** Why a guess is wrong, or null if it is right. A `square` of null means "back up". */
function objection({ row, question }, square) {
  if (!square) {
    return question.answer === null ? null : [`row ${row} still has a safe square to try.`];
  }
  return square[0] === row ? question.replies[square[1]] : [`the search is in row ${row}.`];
}

/** `say(sentence, mood)` writes in the player's status line, and `paint(step)` in its panels. */
export function predictMode({ playback, say, paint }) {
  const toggle = button("Predict", flip, { "aria-pressed": false });
  const backUp = button("Back up", () => guess(null), { hidden: "" });
  let run = null;
  let board = null;
  let squares = null;

  const isOn = () => toggle.getAttribute("aria-pressed") === "true";
  const current = () => run.step(playback.position);

  /** Play waits at each question, and at each solution, so that it can be admired. */
  const waitsAt = (step) => isOn() && (Boolean(step.question) || step.action === "solution");

  function flip() {
    toggle.setAttribute("aria-pressed", !isOn());
    cover();
    playback.seek(
      isOn() ? (run.find(playback.position, "question", Boolean) ?? 0) : current().index,
    );
  }

  function skipToNextWait() {
    let position = playback.position + 1;
    while (position < run.last && !waitsAt(run.step(position))) position++;
    playback.seek(position);
  }

  /** A reader who is quicker than the play between two questions is answering the next one. */
  function guess(square) {
    const isResting = current().action === "solution";
    if (!current().question) skipToNextWait();
    const step = current();
    if (isResting || !step.question) return;
    const [reason, attack] = objection(step, square) ?? [];
    if (reason) {
      paint(withGuess(step, attack));
      return say(`${NOT_YET} ${reason} Try again.`, "wrong");
    }
    playback.seek(step.question.answered_at);
    say(`Right. ${current().sentence}`, "right");
    playback.play();
  }

  /** Lay buttons over the board while the mode is on. */
  function cover() {
    squares?.remove();
    squares = isOn() ? squareButtons(run.n, (row, col) => guess([row, col])).element : null;
    if (squares) board.append(squares);
    backUp.hidden = !isOn();
  }

  function load(newRun, newBoard) {
    [run, board] = [newRun, newBoard];
    toggle.hidden = !run.isNarrated;
    cover();
  }

  function draw(step) {
    backUp.textContent = step.action === "solution" ? "Continue" : "Back up";
    setAvailable(backUp, step.index < run.last);
    if (!isOn() || !step.question) return;
    say(
      `Where does the next queen go in row ${step.row}? Pick her square, or back up.`,
      "question",
    );
  }

  return { toggle, backUp, waitsAt, load, draw };
}
