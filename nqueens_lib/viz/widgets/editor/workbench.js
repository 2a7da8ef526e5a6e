// An editor with its buttons, its results and its stored draft. All editors in the book are this.

import { button, controls, html, setText } from "../shared/dom.js";
import { downloadAnswers } from "./answers.js";
import { codeBox } from "./code-box.js";
import { downloadSize, megabytes } from "./download.js";
import { isServed } from "./python.js";
import { runner } from "./runner.js";

const KEEP = "Download or copy it before you leave this page.";
const STORAGE_WARNINGS = {
  refused: `This browser's storage is full or turned off, so your code is not saved. ${KEEP}`,
  newer: `A newer edition of the book saved a draft here. That one is kept, so what you type now is not saved. ${KEEP}`,
  damaged: "The saved draft is damaged. It is kept, and “Download my answers” includes it.",
};

export function answersFooter() {
  const about = isServed()
    ? `Your code stays in this browser. To run it, the page downloads Python once (${megabytes(downloadSize())}).`
    : "This page was opened as a file, where code cannot run. Press Run to see how to serve it.";
  const note = html("span", { "aria-live": "polite" }, about);
  const download = button("Download my answers", () => note.replaceChildren(downloadAnswers()));
  return html("div", { class: "nq-footer" }, note, download);
}

/** Is the reader still here, or have they read on while their code ran? */
function isInUse(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element.contains(document.activeElement) && top < innerHeight && bottom > 0;
}

function badgeText(passed, code) {
  if (passed === undefined) return "";
  return passed === code ? "✓ Passed" : "✓ Passed earlier";
}

/**
 * `draft` comes from `openDraft`. `lines` is the editor's least height. `onResult(result, code)`
 * hears of each verdict, and by default notes it in the draft. `show` is the runner's.
 */
export function workbench(task, draft, { lines, onResult = draft.noteVerdict, show }) {
  const label = `Your code for ${task.title}`;
  const box = codeBox({ label, code: draft.code(), lines, onInput });
  const running = runner(task, currentCode, hear, { show });
  const badge = html("span", { class: "nq-badge" });
  const warning = html("p", { class: "nq-warning", role: "alert" });
  const resetButton = button("Reset", () => replaceCode(draft.reset));
  const undoButton = button("Undo reset", () => replaceCode(draft.undoReset));
  const passButton = button("Restore my pass", () => replaceCode(draft.restorePass));

  function onInput(code) {
    draft.write(code);
    refresh();
  }

  /** What is on the screen counts, even if the browser's storage has been cleared meanwhile. */
  function currentCode() {
    if (box.get() !== draft.code()) draft.write(box.get());
    return box.get();
  }

  function hear(result, code) {
    if (code === draft.code()) {
      box.markLine(result.line);
      if (isInUse(element)) running.result.scrollIntoView({ block: "nearest" });
    }
    onResult(result, code);
    refresh();
  }

  function replaceCode(change) {
    const pressed = document.activeElement;
    change();
    running.clear();
    refresh();
    if (pressed?.hidden) resetButton.focus();
  }

  /** Bring everything in line with the draft. */
  function refresh() {
    const { passed } = draft.record.read();
    box.set(draft.code());
    running.outdate();
    badge.textContent = badgeText(passed, draft.code());
    undoButton.hidden = !draft.canUndoReset();
    passButton.hidden = passed === undefined || passed === draft.code();
    setText(warning, STORAGE_WARNINGS[draft.record.problem()] ?? "");
  }

  box.element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) running.run();
  });
  const unwatch = draft.record.watch(refresh);
  refresh();

  const help = html("div", { class: "nq-help" }, box.help, badge);
  const versions = controls(passButton, undoButton, resetButton);
  const element = html(
    "div",
    { class: "nq-workbench" },
    html("div", { class: "nq-editor" }, box.element, help),
    warning,
    controls(running.buttons, versions),
    running.result,
  );

  function close() {
    running.clear();
    unwatch();
  }

  return { element, refresh, close, focus: box.focus, watch: running.watch };
}
