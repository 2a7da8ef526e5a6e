// "Download my answers": every draft from every chapter as one notebook.

import { plural } from "../shared/prose.js";
import { answerCell, codeCell, distinct, saveNotebook, textCell } from "./notebook-file.js";
import { allowLeaving, allRecords } from "./storage.js";

/** The practice page's editor, which belongs to no exercise. */
export const PASTED = { name: "", draft: "any", title: "any problem", starter: "" };

export const FORMAT = 1;
export const KINDS = ["interview", "exercise", "paste"];
export const INTERVIEW = "## Mock interview: ";

const FILE_NAME = "n-queens-answers.ipynb";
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
