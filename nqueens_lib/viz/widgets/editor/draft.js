// One exercise's draft: its code, how its runs went, and the versions that were set aside.

import { DAY, isDue } from "./standing.js";
import { openRecord } from "./storage.js";

export function openDraft(kind, task) {
  const record = openRecord(kind, task.draft ?? task.name);
  const code = () => record.read().code ?? task.starter;
  const earlier = () => record.read().earlier ?? [];
  const isWork = (text) => Boolean(text?.trim()) && text.trim() !== task.starter.trim();

  function update(changes) {
    const { title, page } = task;
    record.update({ title, page, touched: Date.now(), ...changes });
  }

  function write(text, changes = {}) {
    // An untouched starter is not stored, so that a later edition can improve it.
    update({ code: text === task.starter ? undefined : text, ...changes });
  }

  /** Put other code in the editor, and set the present code aside. */
  function replaceBy(text) {
    const versions = [...earlier().filter((each) => each !== code()), code()];
    write(text, { earlier: versions.filter(isWork) });
  }

  /** Bring back what was set aside last. The code that it replaces goes to the back of the line. */
  function undoReset() {
    const versions = [code(), ...earlier()];
    write(versions.pop(), { earlier: versions.filter(isWork) });
  }

  /** A pass is dated if it is the first, or if it was due. Running it again proves nothing new. */
  function notePass(text) {
    const before = record.read();
    const isFirst = before.passed === undefined;
    const helped = before.hintedAt > (isFirst ? 0 : Date.now() - DAY);
    update({ passed: text, ...((isFirst || isDue(before)) && { passedAt: Date.now(), helped }) });
  }

  function noteVerdict({ passed, undecided }, text) {
    if (passed) notePass(text);
    else if (!undecided) update({ failures: (record.read().failures ?? 0) + 1 });
  }

  /** Take in a record from elsewhere. The later draft and pass win, and the rest is set aside. */
  function merge(theirs) {
    const ours = record.read();
    const latest = (field, time) =>
      [ours, theirs]
        .filter((each) => isWork(each[field]))
        .sort((a, b) => (b[time] ?? 0) - (a[time] ?? 0))[0];
    const draft = latest("code", "touched") ?? (ours.format ? ours : theirs);
    const { passed, passedAt, helped } = latest("passed", "passedAt") ?? {};
    const versions = [
      ours.earlier,
      theirs.earlier,
      ours.passed,
      theirs.passed,
      ours.code,
      theirs.code,
    ];
    const rest = versions
      .flat()
      .filter((text) => isWork(text) && text !== draft.code && text !== passed);
    const hintedAt = Math.max(ours.hintedAt ?? 0, theirs.hintedAt ?? 0) || undefined;
    // An interview's clock comes whole from one side.
    const clock = { started: draft.started, ended: draft.ended };
    const pass = { passed, passedAt, helped };
    record.update({
      ...theirs,
      ...ours,
      ...draft,
      ...clock,
      ...pass,
      hintedAt,
      earlier: [...new Set(rest)],
    });
  }

  return {
    record,
    code,
    isWork,
    write,
    update,
    reset: () => replaceBy(task.starter),
    undoReset,
    canUndoReset: () => earlier().length > 0,
    restorePass: () => replaceBy(record.read().passed),
    noteVerdict,
    noteHint: () => record.update({ hintedAt: Date.now() }),
    merge,
  };
}
