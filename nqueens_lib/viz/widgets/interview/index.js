// The mock interview: a clock, above either the lobby or the room of the problem that was drawn.

import { openDraft, standing } from "../editor/draft.js";
import { watchRecords } from "../editor/storage.js";
import { choice, controls, html, PRIMARY, setText } from "../shared/dom.js";
import { carefulButton, minutesAndSeconds, room } from "./room.js";

const UNSTARTED = { started: undefined, ended: undefined, solved: false, hints: 0, asked: 0 };

/** Someone who has done nothing for twice the interview's length has left. */
const AWAY = 2;

/** One interview on one problem. All of it follows from the problem's stored record. */
function openSession(problem, minutes) {
  const draft = openDraft("interview", problem.task);
  const state = () => ({ ...UNSTARTED, ...draft.read() });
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

  // Both clear the editor. Its code becomes an earlier version, and a pass is kept.
  const close = () => draft.write("", UNSTARTED);
  const start = () =>
    draft.write("", { ...UNSTARTED, started: Date.now(), failures: 0, peeked: undefined });

  return {
    problem,
    draft,
    state,
    stage,
    secondsSpent: () => Math.floor(millisecondsSpent() / 1000),
    start,
    resume: () => draft.update({ started: Date.now() - millisecondsSpent(), ended: undefined }),
    finish: () => finish(false),
    hear,
    askForHint: () => draft.update({ hints: state().hints + 1, hintedAt: Date.now() }),
    nextQuestion: () => draft.update({ asked: state().asked + 1 }),
    close,
  };
}

/** It shows the time since a stored moment, so a reload cannot disturb it. */
function clock(minutes) {
  const digits = html("span", { role: "timer", "aria-label": "Time left" });
  const notice = html("span", { "aria-live": "polite" });
  const element = html("div", { class: "nq-clock" }, digits, notice);

  function show(session) {
    const left = minutes * 60 - (session?.secondsSpent() ?? 0);
    const isOver = left <= 0 && session.stage() === "during";
    setText(digits, minutesAndSeconds(Math.max(0, left)));
    setText(notice, isOver ? "Time is up. Finish when you are ready." : "");
    element.classList.toggle("nq-late", left <= 0);
  }

  return { element, show };
}

/** A problem that the candidate has not passed, while there is one. */
function draw(sessions) {
  const fresh = sessions.filter(({ problem }) => !standing(problem.task.name).isPassed);
  const pool = fresh.length > 0 ? fresh : sessions;
  return pool[Math.floor(Math.random() * pool.length)];
}

function lobby(sessions, minutes) {
  const options = sessions.map(({ problem: { task } }) => [task.name, task.title]);
  const picker = choice("Problem", [["", "One that I have not passed"], ...options]);
  const chosen = () => sessions[picker.control.selectedIndex - 1] ?? draw(sessions);
  const start = carefulButton("Start the interview", () => chosen().start(), PRIMARY);
  const welcome =
    `You have ${minutes} minutes, a blank editor, and hints if you ask. ` +
    "Think aloud, as you would in the room. The problem appears when you start.";
  const ways = controls(sessions.length > 1 ? picker : null, start);
  return html("div", {}, html("p", {}, welcome), ways);
}

export function render({ model, el }) {
  const { problems, minutes } = model.get("_script");
  const sessions = problems.map((problem) => openSession(problem, minutes));
  const timer = clock(minutes);
  const bar = controls(timer.element);
  const waiting = lobby(sessions, minutes);
  const floor = html("div", { tabindex: -1, class: "nq-floor" }, waiting);
  let current; // The room.

  function tick() {
    current?.refresh();
    timer.show(current?.session);
  }

  function moveTo(session) {
    const hadFocus = el.contains(document.activeElement);
    current?.close();
    current = session && room(session);
    floor.replaceChildren(current?.element ?? waiting);
    bar.replaceChildren(timer.element, current?.hintButton ?? "");
    if (!hadFocus) return;
    floor.focus({ preventScroll: true });
    bar.scrollIntoView({ block: "nearest" });
  }

  function refresh() {
    const [latest] = sessions
      .filter((session) => session.stage() !== "before")
      .sort((a, b) => b.state().started - a.state().started);
    if (latest !== current?.session) moveTo(latest);
    tick();
  }

  el.append(bar, floor);
  refresh();
  const ticking = setInterval(tick, 250);
  const unwatch = watchRecords(refresh);
  return () => {
    clearInterval(ticking);
    unwatch();
  };
}
