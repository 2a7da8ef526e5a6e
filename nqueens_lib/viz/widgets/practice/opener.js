// A button that opens a notebook from the reader's disk: downloaded answers, or a homework.

import { readNotebook } from "../editor/notebook-file.js";
import { allRecords, openRecord } from "../editor/storage.js";
import { button, html, setText, statusLine } from "../shared/dom.js";
import { prose } from "../shared/prose.js";
import { isHomework, openHomework } from "./handout.js";
import { openAnswers } from "./merge.js";

const UNSAVED =
  " This browser's storage is full or turned off, so it lasts only as long as this page.";

const isAnyUnsaved = () =>
  allRecords().some(({ kind, name }) => openRecord(kind, name).problem() === "refused");

/** Either kind of notebook opens by any such button. `onOpen(isHomework)` hears of each. */
export function opener(label, tasks, onOpen) {
  const input = html("input", { type: "file", hidden: "", onchange: open });
  const status = statusLine();
  const report = ({ doing }) => setText(status, doing);

  async function open() {
    const [file] = input.files;
    if (!file) return;
    try {
      const notebook = await readNotebook(file);
      const said = isHomework(notebook)
        ? await openHomework(notebook, file.name, report)
        : openAnswers(notebook, tasks);
      status.textContent = said + (isAnyUnsaved() ? UNSAVED : "");
      onOpen(isHomework(notebook));
    } catch (error) {
      status.replaceChildren(`${file.name} was not opened. `, ...prose(error.message));
    }
    input.value = ""; // So that the same file can be chosen again.
  }

  const choose = button(label, () => input.click());
  return { button: html("span", {}, choose, input), status };
}
