// "Download my answers": every draft from every chapter as one notebook, and the way back.

import { plural } from "../prose.js";
import { openDraft } from "./draft.js";
import {
  answerCell,
  answerIn,
  codeCell,
  distinct,
  saveNotebook,
  sourceOf,
  textCell,
} from "./notebook-file.js";
import { allowLeaving, allRecords, isRecord } from "./storage.js";

/** The practice page's editor, which belongs to no exercise. */
export const PASTED = { name: "", draft: "any", title: "any problem", starter: "" };

const FORMAT = 1;
const FILE_NAME = "n-queens-answers.ipynb";
const KINDS = ["interview", "exercise", "paste"];
const INTERVIEW = "## Mock interview: ";
const OPENING =
  "# My answers\n\nDrafts from the N-Queens book. To judge them, run all cells, or run " +
  `\`nqueens judge ${FILE_NAME}\`. Both need the book's library: see its setup page. ` +
  "To go on in another browser, open this file on the book's practice page.";

/** Code that passed stands before the draft, so a pass reaches the teacher whatever came after. */
function draftCells({ kind, name, record }) {
  const codes = distinct([record.passed, record.code]);
  if (codes.length === 0) return [];
  // A raw cell is neither run nor marked.
  if (kind === "paste") return [textCell("## Pasted code"), textCell(codes.at(-1), "raw")];
  const heading = `${kind === "interview" ? INTERVIEW : "## "}${record.title ?? name}`;
  const note = codes.length > 1 ? "\n\nFirst the code that passed, and then the latest draft." : "";
  return [textCell(heading + note), ...codes.map((code) => answerCell(name, code))];
}

function unreadableCells({ name, text }) {
  const heading = `## ${name}\n\nThe book could not read this draft. Here it is as it was stored.`;
  return [textCell(heading), textCell(text, "raw")];
}

function inBookOrder(a, b) {
  const [first, second] = [a, b].map(({ record }) => record.page ?? "practice");
  return first.localeCompare(second) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
}

/** Save the notebook, if there is anything to put in it. Return a sentence on what happened. */
export function downloadAnswers() {
  const work = allRecords().filter(({ kind }) => KINDS.includes(kind));
  const readable = work.filter(({ record }) => record).sort(inBookOrder);
  const unreadable = work.filter(({ text }) => text);
  const hasCode = ({ record }) =>
    distinct([record.passed, record.code, record.earlier].flat()).length;
  const count = readable.filter(hasCode).length + unreadable.length;
  if (count === 0) return "There is nothing to download yet. Write some code first.";
  const cells = [
    textCell(OPENING),
    codeCell("%load_ext nqueens_lib"),
    ...readable.flatMap(draftCells),
    ...unreadable.flatMap(unreadableCells),
  ];
  const records = Object.fromEntries(
    readable.map(({ kind, name, record }) => [`${kind}:${name}`, record]),
  );
  saveNotebook(FILE_NAME, cells, { nqueens: { format: FORMAT, records } });
  allowLeaving();
  return `Downloaded ${plural(count, "draft")} as ${FILE_NAME}.`;
}

/** The code of each `%%judge` cell, in lists by "kind:name". */
function codesIn(cells) {
  const found = new Map();
  let kind = "exercise";
  for (const cell of cells) {
    if (cell.cell_type === "markdown")
      kind = sourceOf(cell).startsWith(INTERVIEW) ? "interview" : "exercise";
    const answer = answerIn(cell);
    if (!answer) continue;
    const key = answer.name ? `${kind}:${answer.name}` : `paste:${PASTED.draft}`;
    found.set(key, [...(found.get(key) ?? []), answer.code]);
  }
  return found;
}

/** Cells that the stored record does not explain were written since, in Jupyter or Colab. */
export function withCells(record, codes, isWork) {
  const known = distinct([record.passed, record.code]);
  const written = codes.filter((code) => isWork(code) && !known.includes(code));
  if (written.length === 0) return record;
  const earlier = [...(record.earlier ?? []), record.code, ...written.slice(0, -1)].filter(isWork);
  return {
    ...record,
    code: written.at(-1),
    earlier,
    touched: record.touched && record.touched + 1,
  };
}

/** Merge a notebook's answers with this browser's. `tasks` is a Map of the book's exercises. */
export function openAnswers({ cells, metadata }, tasks) {
  const { format = FORMAT, records } = metadata.nqueens ?? {};
  const stored = new Map(format === FORMAT ? Object.entries(records ?? {}) : []);
  const codes = codesIn(cells);
  let count = 0;
  for (const key of new Set([...stored.keys(), ...codes.keys()])) {
    const [, kind, name] = key.match(/^(\w+):([\w-]+)$/) ?? [];
    if (!KINDS.includes(kind)) continue;
    const { title, page, starter = "" } = tasks.get(name) ?? {};
    const draft = openDraft(kind, { name, starter });
    const record = isRecord(stored.get(key)) ? stored.get(key) : { title, page };
    const theirs = withCells(record, codes.get(key) ?? [], draft.isWork);
    const hasCode = [theirs.code, theirs.passed, theirs.earlier].flat().some(draft.isWork);
    if (hasCode || theirs.format) draft.merge(theirs);
    if (hasCode) count += 1;
  }
  if (count === 0)
    throw new Error("It holds no answers: no `%%judge` cell has code of yours in it.");
  const newer = format === FORMAT ? "" : " A newer edition wrote it, so only its code was read.";
  return (
    `Opened ${plural(count, "draft")}.${newer} Where this browser had a different draft, ` +
    "“Undo reset” under that editor brings up the other one."
  );
}
