// "Open my answers": the way back from the notebook that editor/answers.js writes.

import { FORMAT, INTERVIEW, KINDS, PASTED } from "../editor/answers.js";
import { openDraft } from "../editor/draft.js";
import { answerIn, distinct, sourceOf } from "../editor/notebook-file.js";
import { isRecord } from "../editor/storage.js";
import { plural } from "../shared/prose.js";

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
