// A teacher's homework notebook as a file (docs/homework.md has its layout): in, and out again.

import { openDraft } from "../editor/draft.js";
import {
  answerCell,
  answerIn,
  codeCell,
  distinct,
  saveNotebook,
  sourceOf,
} from "../editor/notebook-file.js";
import { askJudge } from "../editor/runner.js";
import { allowLeaving, allRecords, nameFor, openRecord } from "../editor/storage.js";
import { withCells } from "./merge.js";

const FORMAT = 1;
const MAGIC = /^\s*%%homework\b.*\n/;

const holdsHomework = (cell) => cell.cell_type === "code" && MAGIC.test(sourceOf(cell));

export function isHomework({ cells }) {
  return cells.some(holdsHomework);
}

function readHomework(cells) {
  let homework;
  try {
    homework = JSON.parse(sourceOf(cells.find(holdsHomework)).replace(MAGIC, ""));
  } catch {
    // The test below names the problem.
  }
  if (homework?.format > FORMAT)
    throw new Error("A newer edition of the book wrote this homework.");
  if (typeof homework?.title !== "string" || !Array.isArray(homework.exercises))
    throw new Error("Its `%%homework` cell is damaged. Ask your teacher for a fresh copy.");
  return homework;
}

/** Drafts go by the homework's title, so a corrected copy of the notebook finds them again. */
export function draftOf(title, task) {
  return openDraft("homework", { ...task, draft: `${nameFor(title)}-${nameFor(task.name)}` });
}

/** Every homework that was opened in this browser, the latest first. */
export function handouts() {
  return allRecords()
    .filter(({ kind, record }) => kind === "handout" && record?.notebook && record.tasks)
    .map(({ name, record }) => ({ ...record, name }))
    .sort((a, b) => b.touched - a.touched);
}

/** Store the notebook, and take in any work that is in it. Resolve to a sentence. */
export async function openHomework({ cells }, fileName, report) {
  const { title, exercises } = readHomework(cells);
  const read = await askJudge("read_homework", { exercises }, new AbortController().signal, report);
  if (!read.tasks) throw new Error(read.symptom);
  const answers = cells.map(answerIn).filter(Boolean);
  for (const task of read.tasks) {
    const draft = draftOf(title, task);
    const codes = answers.filter(({ name }) => name === task.name).map(({ code }) => code);
    if (codes.some(draft.isWork)) draft.merge(withCells({}, codes, draft.isWork));
  }
  // Outputs can be far larger than a browser's storage.
  const bare = cells.map((cell) =>
    cell.cell_type === "code"
      ? { ...codeCell(sourceOf(cell)), metadata: cell.metadata ?? {} }
      : cell,
  );
  const name = nameFor([title, ...read.tasks.map((task) => task.name)].join("\n"));
  const handout = { title, fileName, tasks: read.tasks, notebook: { cells: bare } };
  openRecord("handout", name).update({ ...handout, touched: Date.now() });
  return `Opened the homework “${title}”.`;
}

/** The answers that the notebook came with, then the code that passed here, then the draft. */
function withAnswers(cells, task, draft) {
  const isOwn = (cell) => answerIn(cell)?.name === task.name;
  const brought = cells.filter(isOwn).map((cell) => answerIn(cell).code);
  const work = distinct(
    [...brought, draft.record.read().passed, draft.code()].filter(draft.isWork),
  );
  const answers = (work.length > 0 ? work : [task.starter]).map((code) =>
    answerCell(task.name, code),
  );
  const place = cells.some(isOwn) ? cells.findIndex(isOwn) : cells.length;
  return [
    ...cells.slice(0, place),
    ...answers,
    ...cells.slice(place).filter((cell) => !isOwn(cell)),
  ];
}

export function downloadHomework({ title, fileName, tasks, notebook }) {
  const cells = tasks.reduce(
    (all, task) => withAnswers(all, task, draftOf(title, task)),
    notebook.cells,
  );
  saveNotebook(fileName, cells, {});
  allowLeaving();
  return `Downloaded ${fileName}. Hand that file in.`;
}
