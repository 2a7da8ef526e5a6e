// One interview on one problem. All of it follows from the problem's stored record.

import { openDraft } from "../editor/draft.js";

const UNSTARTED = { started: undefined, ended: undefined, solved: false, hints: 0, asked: 0 };

/** Someone who has done nothing for twice the interview's length has left. */
const AWAY = 2;

export function openSession(problem, minutes) {
  const draft = openDraft("interview", problem.task);
  const state = () => ({ ...UNSTARTED, ...draft.record.read() });
  const lastSeen = () => Math.max(state().started, state().touched ?? 0);

  /** "before", "during", "left" or "after". */
  function stage() {
    const { started, ended } = state();
    if (started === undefined) return "before";
    if (ended !== undefined) return "after";
    return Date.now() - lastSeen() > AWAY * minutes * 60_000 ? "left" : "during";
  }

  /** The clock of an interview that was left stands at the last thing done in it. */
  function millisecondsSpent() {
    const { started, ended } = state();
    if (started === undefined) return 0;
    return Math.max(0, (ended ?? (stage() === "left" ? lastSeen() : Date.now())) - started);
  }

  function finish(solved) {
    draft.update({ ended: state().started + millisecondsSpent(), solved, asked: 1 });
  }

  function hear(result, code) {
    if (stage() !== "during" && !result.passed) return; // The review counts only the runs in time.
    draft.noteVerdict(result, code);
    if (result.passed && stage() === "during") finish(true);
  }

  function askForHint() {
    draft.noteHint();
    draft.update({ hints: state().hints + 1 });
  }

  /** The code is set aside, and a pass is kept. */
  function close() {
    draft.reset();
    draft.update(UNSTARTED);
  }

  return {
    problem,
    draft,
    state,
    stage,
    secondsSpent: () => Math.floor(millisecondsSpent() / 1000),
    start: () => draft.update({ ...UNSTARTED, started: Date.now(), failures: 0 }),
    resume: () => draft.update({ started: Date.now() - millisecondsSpent(), ended: undefined }),
    finish: () => finish(false),
    hear,
    askForHint,
    nextQuestion: () => draft.update({ asked: state().asked + 1 }),
    close,
  };
}
