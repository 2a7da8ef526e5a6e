// The interview itself: the prompt, a blank editor, hints, and then the follow-ups and the review.

import { hasPython } from "../editor/python.js";
import { answersFooter, workbench } from "../editor/workbench.js";
import { codeView } from "../player/code.js";
import { button, folded, html, setAvailable, setText } from "../shared/dom.js";
import { plural, prose } from "../shared/prose.js";

const LEFT = "You left this interview, so its clock has stopped. Go on with it, or start over.";

/** 754 seconds are "12:34". */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** These buttons change and move when pressed, so a double click must count only once. */
export function carefulButton(label, onPress, attributes) {
  return button(label, (event) => event.detail > 1 || onPress(), attributes);
}

/** One of the book's own texts, which the widget's Python has made into HTML. */
function passage(markup) {
  return Object.assign(html("div", { class: "nq-markdown" }), { innerHTML: markup });
}

/** In Jupyter, the notebook has a better editor than ours, and a judge of its own. */
function notebookBench({ name }) {
  const text =
    `Add a cell below, with \`%%judge ${name}\` as its first line, and write your answer in it. ` +
    "Run it for a verdict. When you are done, press Finish.";
  return { element: html("p", { class: "nq-aside" }, prose(text)), close() {} };
}

/** A numbered list that shows its items one at a time, and the button that asks for the next. */
function oneByOne(items, label, onMore) {
  const list = html("ol", { class: "nq-bare nq-said", "aria-live": "polite" });
  const more = carefulButton(label, () => list.children.length < items.length && onMore());
  function show(count) {
    while (list.children.length > count) list.lastChild.remove();
    for (const item of items.slice(list.children.length, count)) list.append(html("li", {}, item));
    setAvailable(more, count < items.length);
  }
  return { list, more, show };
}

function followUp([question, answer]) {
  return [passage(question), answer ? folded("A good answer", passage(answer)) : null];
}

function summary(session) {
  const { solved, hints, failures, peeked } = session.state();
  const counted = (count, noun) => (count ? plural(count, noun) : `no ${noun}s`);
  const time = minutesAndSeconds(session.secondsSpent());
  const help = peeked && !hints ? "" : `, with ${counted(hints, "hint")}`;
  const sentences = [
    `You ${solved ? "passed" : "finished"} in ${time}${help}.`,
    peeked && `You read ${peeked}.`,
    // A notebook's runs happen in a cell, where the interview cannot count them.
    hasPython() && failures !== undefined && `You had ${counted(failures, "failed run")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The candidate's code beside the worked answer. Without a pass it is folded: they may go back. */
function review({ problem, draft, state }) {
  const column = (caption, source) =>
    html(
      "figure",
      {},
      html("figcaption", { class: "nq-small" }, caption),
      codeView({ source }).element,
    );
  const columns = html("div", { class: "nq-compared" });
  const element = folded("", columns, passage(problem.explanation));
  let shown;

  function refresh() {
    const code = state().solved ? (state().passed ?? "") : draft.code();
    if (code === shown) return;
    shown = code;
    const own = code.trim() ? [column("Your code", code)] : [];
    columns.replaceChildren(...own, column("The worked answer", problem.answer));
    setText(element.firstChild, `${code.trim() ? "Your code beside the" : "The"} worked answer`);
  }

  element.firstChild.onclick = () =>
    state().solved || draft.noteHint({ peeked: "the worked answer" });
  return { element, refresh };
}

export function room(session) {
  const { task, prompt, hints, followUps } = session.problem;
  const bench = hasPython()
    ? workbench(task, session.draft, { lines: 16, onResult: session.hear })
    : notebookBench(task);
  const hinting = oneByOne(hints.map(passage), "Ask for a hint", session.askForHint);
  const asking = oneByOne(followUps.map(followUp), "Next question", session.nextQuestion);
  const looking = review(session);
  const finish = carefulButton("Finish", session.finish);
  const resume = carefulButton("Go back to the interview", session.resume);
  const startOver = carefulButton("Start over", session.close);
  const title = html("p", { class: "nq-title" }, task.title);
  const parts = [title, passage(prompt), hinting.list, bench.element];
  const problem = html("div", { class: "nq-problem" }, parts);
  const outcome = html("p", { class: "nq-outcome", "aria-live": "polite" });
  const lead = html("p", {}, "The interviewer goes on. Answer each question aloud.");
  const questions = html("div", { class: "nq-follow-ups" }, lead, asking.list, asking.more);
  const ways = html("div", { class: "nq-controls nq-ways" }, finish, resume, startOver);
  const footer = hasPython() ? answersFooter() : null;
  const element = html("div", {}, problem, outcome, ways, looking.element, questions, footer);

  function enter(stage) {
    const hadFocus = ways.contains(document.activeElement);
    const hasEnded = element.dataset.stage === "during" && stage === "after";
    element.dataset.stage = stage;
    problem.hidden = stage === "left";
    hinting.more.hidden = finish.hidden = stage !== "during";
    startOver.hidden = stage === "during";
    resume.hidden = stage === "during" || session.state().solved;
    questions.hidden = stage !== "after" || followUps.length === 0;
    looking.element.hidden = stage !== "after";
    looking.element.open = session.state().solved;
    if (hadFocus) ways.querySelector(":not([hidden])").focus();
    if (hasEnded) outcome.scrollIntoView({ block: "nearest" });
  }

  function refresh() {
    const stage = session.stage();
    setText(outcome, { after: summary(session), left: LEFT }[stage] ?? "");
    if (stage === "after") looking.refresh();
    if (stage !== element.dataset.stage) enter(stage);
    hinting.show(session.state().hints);
    asking.show(session.state().asked);
  }

  return { session, element, hintButton: hinting.more, refresh, close: bench.close };
}
