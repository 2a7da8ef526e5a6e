// The practice page. Each of its parts is a widget of this kind, so that the page's own headings
// and prose can stand between them.

import { downloadAnswers } from "../editor/answers.js";
import { watchRecords } from "../editor/storage.js";
import { answersFooter } from "../editor/workbench.js";
import { button, controls } from "../shared/dom.js";
import { homeworkList } from "./homework.js";
import { opener } from "./opener.js";
import { pasteEditor } from "./paste.js";
import { groupList, overview } from "./progress.js";

/** The book's exercises by name. The overview brings them, and stands first on the page. */
const tasks = new Map();
const refreshers = [];
let homework;

function refreshAll() {
  for (const refresh of refreshers) refresh();
}

function keepDrawn(el, draw) {
  const refresh = () => el.replaceChildren(...draw());
  refreshers.push(refresh);
  refresh();
}

function onOpen(isHomework) {
  if (!isHomework) return refreshAll();
  homework.refresh();
  homework.element.scrollIntoView({ block: "nearest" });
}

const PARTS = {
  overview(el, model) {
    for (const task of model.get("tasks")) tasks.set(task.name, task);
    keepDrawn(el, () => overview(tasks));
    watchRecords(refreshAll);
  },
  groups(el, model) {
    keepDrawn(el, () => groupList(model.get("groups"), tasks));
  },
  editor(el) {
    const editor = pasteEditor(tasks, refreshAll);
    refreshers.push(editor.refresh);
    el.append(editor.element, answersFooter());
  },
  answers(el) {
    const open = opener("Open my answers", tasks, onOpen);
    const download = button("Download my answers", () =>
      open.status.replaceChildren(downloadAnswers()),
    );
    el.append(controls(download, open.button), open.status);
  },
  homework(el) {
    const open = opener("Open a homework notebook", tasks, onOpen);
    homework = homeworkList();
    el.append(open.button, open.status, homework.element);
  },
};

export function render({ model, el }) {
  el.dataset.part = model.get("part");
  PARTS[model.get("part")](el, model);
}
