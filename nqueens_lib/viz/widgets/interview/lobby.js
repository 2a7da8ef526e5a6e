// Before the interview: what to expect, and the choice of a problem.

import { hasPassed } from "../editor/standing.js";
import { button, controls, html, PRIMARY } from "../shared/dom.js";

/** A problem that the candidate has not passed, while there is one. */
function draw(sessions) {
  const fresh = sessions.filter(({ problem }) => !hasPassed(problem.task.name));
  const pool = fresh.length > 0 ? fresh : sessions;
  return pool[Math.floor(Math.random() * pool.length)];
}

/** These buttons change and move when pressed, so a double click must count only once. */
export function carefulButton(label, onPress, attributes) {
  return button(label, (event) => event.detail > 1 || onPress(), attributes);
}

export function lobby(sessions, minutes, onStart) {
  const options = sessions.map(({ problem: { task } }) =>
    html("option", { value: task.name }, task.title),
  );
  const choice = html(
    "select",
    {},
    html("option", { value: "" }, "One that I have not passed"),
    options,
  );
  const chosen = () => sessions[choice.selectedIndex - 1] ?? draw(sessions);
  const start = carefulButton("Start the interview", () => onStart(chosen()), PRIMARY);
  const welcome =
    `You have ${minutes} minutes, a blank editor, and hints if you ask. ` +
    "Think aloud, as you would in the room. The problem appears when you start.";
  const picker =
    sessions.length > 1 ? html("label", { class: "nq-choice" }, "Problem", choice) : null;
  return html("div", {}, html("p", {}, welcome), controls(picker, start));
}
