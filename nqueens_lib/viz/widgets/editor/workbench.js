// An editor with its buttons, its results and its stored draft. All editors in the book are this.

import { button, controls, folded, html, output, setText } from "../shared/dom.js";
import { downloadAnswers, whereWorkIs } from "./answers.js";
import { codeBox } from "./code-box.js";
import { isServed } from "./python.js";
import { runner } from "./runner.js";
import { manifest, megabytes } from "./sandbox.js";
import { watchRecords } from "./storage.js";

const KEEP = "Download or copy it before you leave this page.";
const STORAGE_WARNINGS = {
  refused: `This browser's storage is full or turned off, so your code is not saved. ${KEEP}`,
  newer: `A newer edition of the book saved a draft here. That one is kept, so what you type now is not saved. ${KEEP}`,
  damaged: "The saved draft is damaged. It is kept, and “Download my answers” includes it.",
};
const AT_RISK = "Your latest work is only in this browser, which may clear it. Download a copy.";
const FROM_A_FILE =
  "This page was opened as a file, where code cannot run. Press Run to see how to serve it.";

/** Say where the reader's work is, and whether it is safe there. */
export function answersFooter() {
  const about = html("span");
  const note = html("p", { "aria-live": "polite" });
  const others = html("a", { href: "practice.html#on-a-shared-computer" }, "Not your work?");
  const size = megabytes(manifest().bytes + (manifest().snapshot?.bytes ?? 0));
  const usual = `Your code stays in this browser. To run it, the page downloads Python once (${size}).`;

  async function refresh() {
    const isLasting = await navigator.storage?.persisted?.();
    const place = whereWorkIs();
    const words = place === "only here" && !isLasting ? AT_RISK : usual;
    setText(about, isServed() ? words : FROM_A_FILE);
    others.hidden = place === "none";
  }

  watchRecords(refresh);
  refresh();
  const download = button("Download my answers", () => downloadAnswers(note));
  return html("div", { class: "nq-small nq-footer" }, about, controls(others, download), note);
}

/** What a draft holds besides its code: a pass, earlier versions, and any trouble with storage. */
export function draftView(draft, restore) {
  const badge = html("span", { class: "nq-badge" });
  const warning = html("p", { class: "nq-warning", role: "alert" });
  const list = html("ul", { class: "nq-bare" });
  const versions = folded("", list);
  let listed;

  function item(text) {
    const remove = () => confirm("Delete this version for good?") && draft.deleteVersion(text);
    const mark = text === draft.read().passed ? html("b", { class: "nq-badge" }, "✓ Passed") : null;
    const ways = [button("Restore", () => restore(text)), button("Delete", remove), mark];
    return html("li", {}, output("An earlier version", text), controls(ways));
  }

  function refresh() {
    const [{ passed }, texts] = [draft.read(), draft.versions()];
    const when = passed === draft.code() ? "✓ Passed" : "✓ Passed earlier";
    badge.textContent = passed === undefined ? "" : when;
    setText(warning, STORAGE_WARNINGS[draft.record.problem()] ?? "");
    setText(versions.firstChild, `Earlier versions (${texts.length})`);
    versions.hidden = texts.length === 0;
    const wanted = JSON.stringify([passed, versions.open && texts]);
    if (wanted === listed) return;
    listed = wanted;
    if (list.contains(document.activeElement)) versions.firstChild.focus();
    list.replaceChildren(...(versions.open ? texts.map(item) : []));
  }

  versions.classList.add("nq-versions");
  versions.addEventListener("toggle", refresh);
  return { badge, warning, versions, refresh };
}

/** Is the reader still here, or have they read on while their code ran? */
function isInUse(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element.contains(document.activeElement) && top < innerHeight && bottom > 0;
}

/**
 * `draft` comes from `openDraft`. `lines` is the editor's least height. `onResult(result, code)`
 * hears of each verdict, and by default notes it in the draft. `show` is the runner's.
 */
export function workbench(task, draft, { lines, onResult = draft.noteVerdict, show }) {
  let shown = draft.code();
  const label = `Your code for ${task.title}`;
  const box = codeBox({ label, code: shown, lines, onInput, onPasteOver });
  const running = runner(task, currentCode, hear, show);
  const view = draftView(draft, replaceCode);
  const resetButton = button("Reset", () => replaceCode(task.starter));

  function onInput(code) {
    draft.write(code, { typedOver: shown });
    refresh();
  }

  function onPasteOver(selected) {
    if (selected === box.get()) running.forgetChoice();
    if (selected === box.get() || selected.includes("\n")) draft.keepVersion();
  }

  /** What is on the screen counts, even if the browser's storage has been cleared meanwhile. */
  function currentCode() {
    if (box.get() !== draft.code()) draft.write(box.get());
    return box.get();
  }

  /** A teacher's marking would not know which function the reader chose, so that is no pass. */
  function hear(result, code, chosen) {
    if (code === draft.code()) {
      box.markLine(result.line);
      if (isInUse(element)) running.result.scrollIntoView({ block: "nearest" });
    }
    if (!chosen.function) onResult(result, code);
    refresh();
  }

  function replaceCode(code) {
    draft.write(code);
    running.clear();
    running.forgetChoice();
    refresh();
    view.versions.open = false;
    (draft.isWork(code) ? running.buttons[0] : resetButton).focus();
  }

  /** Bring everything in line with the draft. */
  function refresh() {
    shown = draft.code();
    box.set(shown);
    running.outdate();
    view.refresh();
  }

  const help = html("div", { class: "nq-small nq-help" }, box.help, view.badge);
  const editor = html("div", { class: "nq-editor" }, box.element, help);
  const buttons = controls(running.buttons, controls(resetButton));
  const parts = [editor, view.warning, buttons, running.result, view.versions];
  const element = html("div", { class: "nq-workbench" }, parts);
  box.element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) running.run();
  });
  running.prepare(editor);
  const unwatch = watchRecords(refresh);
  refresh();

  function close() {
    running.clear();
    unwatch();
  }

  return { element, refresh, close, focus: box.focus, watch: running.watch };
}
