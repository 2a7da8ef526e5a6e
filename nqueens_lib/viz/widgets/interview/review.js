// After the interview: how it went, and the candidate's code beside the worked answer.

import { folded, markdown } from "../editor/markdown.js";
import { hasPython } from "../editor/python.js";
import { codeView } from "../player/code.js";
import { html } from "../shared/dom.js";
import { plural } from "../shared/prose.js";
import { minutesAndSeconds } from "./clock.js";

/** An earlier edition let the clock run on overnight, and stored such times. */
const LONGEST_SECONDS = 8 * 60 * 60;

const counted = (count, noun) => (count ? plural(count, noun) : `no ${noun}s`);

export function summary(session) {
  const { solved, hints, failures } = session.state();
  const seconds = session.secondsSpent();
  const time =
    seconds > LONGEST_SECONDS ? "after a long break" : `in ${minutesAndSeconds(seconds)}`;
  // A notebook's runs happen in a cell, where the interview cannot count them.
  const runs =
    hasPython() && failures !== undefined ? ` You had ${counted(failures, "failed run")}.` : "";
  return `You ${solved ? "passed" : "finished"} ${time}, with ${counted(hints, "hint")}.${runs}`;
}

/** Without a pass the answer stays folded, since the candidate may yet go back. */
export function review(session) {
  const { answer, explanation } = session.problem;
  const { solved, passed } = session.state();
  const code = solved ? (passed ?? "") : session.draft.code();
  const column = (caption, text) =>
    html("figure", {}, html("figcaption", {}, caption), codeView({ source: text }).element);
  const columns = [
    code.trim() ? column("Your code", code) : null,
    column("The worked answer", answer),
  ];
  const title = code.trim() ? "Your code beside the worked answer" : "The worked answer";
  const comparison = folded(
    title,
    html("div", { class: "nq-compared" }, columns),
    markdown(explanation),
  );
  comparison.open = solved;
  comparison.firstChild.addEventListener("click", () => solved || session.draft.noteHint());
  return comparison;
}
