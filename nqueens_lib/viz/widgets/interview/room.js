// The interview itself: the prompt, a blank editor, hints, and then the follow-ups and the review.

import { folded, markdown } from "../editor/markdown.js";
import { hasPython } from "../editor/python.js";
import { answersFooter, workbench } from "../editor/workbench.js";
import { html, setAvailable } from "../shared/dom.js";
import { prose } from "../shared/prose.js";
import { carefulButton } from "./lobby.js";
import { review, summary } from "./review.js";

const LEFT = "You left this interview, so its clock has stopped. Go on with it, or start over.";

/** In Jupyter, the notebook has a better editor than ours, and a judge of its own. */
function notebookBench({ name }) {
  const text =
    `Add a cell below, with \`%%judge ${name}\` as its first line, and write your answer in it. ` +
    "Run it for a verdict. When you are done, press Finish.";
  return { element: html("p", { class: "nq-aside" }, prose(text)), close() {} };
}

/** A numbered list that shows its items one at a time, and the button that asks for the next. */
function oneByOne(items, label, onMore) {
  const list = html("ol", { class: "nq-said", "aria-live": "polite" });
  const more = carefulButton(label, () => list.children.length < items.length && onMore());
  function show(count) {
    while (list.children.length > count) list.lastChild.remove();
    for (const item of items.slice(list.children.length, count)) list.append(html("li", {}, item));
    setAvailable(more, count < items.length);
  }
  return { list, more, show };
}

function followUp([question, answer]) {
  return [markdown(question), answer ? folded("A good answer", markdown(answer)) : null];
}

/** `onChange()` hears of everything that the candidate does to the session. */
export function room(session, onChange) {
  const { task, prompt, hints, followUps } = session.problem;
  const acting =
    (action) =>
    (...args) => {
      action(...args);
      onChange();
    };
  const bench = hasPython()
    ? workbench(task, session.draft, { lines: 16, onResult: acting(session.hear) })
    : notebookBench(task);
  const hinting = oneByOne(hints.map(markdown), "Ask for a hint", acting(session.askForHint));
  const asking = oneByOne(followUps.map(followUp), "Next question", acting(session.nextQuestion));
  const finish = carefulButton("Finish", acting(session.finish));
  const resume = carefulButton("Go back to the interview", acting(session.resume));
  const startOver = carefulButton("Start over", acting(session.close));
  const title = html("p", { class: "nq-title" }, task.title);
  const problem = html(
    "div",
    { class: "nq-problem" },
    title,
    markdown(prompt),
    hinting.list,
    bench.element,
  );
  const outcome = html("p", { class: "nq-outcome", "aria-live": "polite" });
  const looking = html("div", { class: "nq-review" });
  const lead = html("p", {}, "The interviewer goes on. Answer each question aloud.");
  const questions = html("div", { class: "nq-follow-ups" }, lead, asking.list, asking.more);
  const ways = html("div", { class: "nq-controls nq-ways" }, finish, resume, startOver);
  let shown;

  function enter(stage) {
    const hadFocus = ways.contains(document.activeElement);
    problem.hidden = stage === "left";
    hinting.more.hidden = finish.hidden = stage !== "during";
    startOver.hidden = stage === "during";
    resume.hidden = stage === "during" || session.state().solved;
    questions.hidden = stage !== "after" || followUps.length === 0;
    outcome.textContent = { after: summary(session), left: LEFT }[stage] ?? "";
    looking.replaceChildren(stage === "after" ? review(session) : "");
    if (hadFocus) ways.querySelector(":not([hidden])").focus();
    if (shown === "during" && stage === "after") outcome.scrollIntoView({ block: "nearest" });
    shown = stage;
  }

  function refresh() {
    if (shown !== session.stage()) enter(session.stage());
    hinting.show(session.state().hints);
    asking.show(session.state().asked);
  }

  const footer = hasPython() ? answersFooter() : null;
  const element = html("div", {}, problem, outcome, ways, looking, questions, footer);
  return { session, element, hintButton: hinting.more, refresh, close: bench.close };
}
