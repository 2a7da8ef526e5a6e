// A homework on the page. Every text in it is a teacher's or a student's, and stays text.

import { folded, markdown } from "../editor/markdown.js";
import { workbench } from "../editor/workbench.js";
import { button, controls, html, PRIMARY } from "../shared/dom.js";
import { plural } from "../shared/prose.js";
import { downloadHomework, draftOf, handouts } from "./handout.js";

function exercise(title, task) {
  const request = () => ({ exercise: task.name, text: task.text });
  const bench = workbench({ ...task, request }, draftOf(title, task), { lines: 6 });
  const heading = html("h4", {}, task.title, html("span", {}, plural(task.points, "point")));
  const hints = task.hints.map((hint, index) => folded(`Hint ${index + 1}`, markdown(hint)));
  const parts = [heading, markdown(task.statement), bench.element, ...hints];
  return { element: html("div", { class: "nq-assigned" }, parts), close: bench.close };
}

function handIn(handout) {
  const note = html(
    "span",
    { "aria-live": "polite" },
    "Nothing is sent to your teacher from here.",
  );
  const download = () => note.replaceChildren(downloadHomework(handout));
  return controls(button("Download to hand in", download, PRIMARY), note);
}

/** The latest homework stands open, and earlier ones are folded. */
export function homeworkList() {
  const element = html("div");
  let exercises = [];

  function sheet(handout, index) {
    const own = handout.tasks.map((task) => exercise(handout.title, task));
    exercises.push(...own);
    const fold = folded(
      html("h3", {}, handout.title),
      ...own.map((each) => each.element),
      handIn(handout),
    );
    fold.classList.add("nq-homework");
    fold.open = index === 0;
    return fold;
  }

  function refresh() {
    for (const each of exercises) each.close();
    exercises = [];
    element.replaceChildren(...handouts().map(sheet));
  }

  refresh();
  return { element, refresh };
}
