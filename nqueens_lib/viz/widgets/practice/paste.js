// One editor for any solution. The judge works out which exercise it answers.

import { PASTED } from "../editor/answers.js";
import { openDraft } from "../editor/draft.js";
import { workbench } from "../editor/workbench.js";
import { html } from "../shared/dom.js";
import { exerciseLink } from "./progress.js";

// The exercise's own editor would refuse such code, and so would a teacher's marking.
const OTHER_FORM = ". To count for that exercise, it needs the function that the exercise names.";

export function pasteEditor(tasks, onChange) {
  const found = html("p", { class: "nq-found", "aria-live": "polite" });

  /** The verdict counts for the exercise. A draft that is already there stays in its editor. */
  function onResult(result, code) {
    const task = !result.undecided && tasks.get(result.exercise);
    const ending = result.reading ? OTHER_FORM : ".";
    found.replaceChildren(...(task ? ["Last judged as ", exerciseLink(task), ending] : []));
    if (!task || result.reading) return;
    const draft = openDraft("exercise", task);
    if (!draft.isWork(draft.code())) draft.write(code);
    draft.noteVerdict(result, code);
    onChange();
  }

  const bench = workbench(PASTED, openDraft("paste", PASTED), { lines: 10, onResult });
  return { element: html("div", {}, bench.element, found), refresh: bench.refresh };
}
