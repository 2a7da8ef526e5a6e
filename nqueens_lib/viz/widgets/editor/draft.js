// One exercise's draft: its code, its earlier versions, and how its runs went.

import { announce, openRecord, textsOf } from "./storage.js";

const DAY = 24 * 60 * 60 * 1000;
export const REST_DAYS = { helped: 2, passed: 7 };

/** Is a pass worth another try? One that was stored without its date is old, and so it is. */
function isDue({ passed, passedAt = 0, helped }) {
  const rest = REST_DAYS[helped ? "helped" : "passed"] * DAY;
  return passed !== undefined && Date.now() - passedAt >= rest;
}

/**
 * Return { state, isPassed, due }, where the state is "new", "tried", "helped" or "passed".
 * Work in a mock interview counts too, and the latest pass decides.
 */
export function standing(name) {
  const records = ["exercise", "interview"].map((kind) => openRecord(kind, name).read());
  const [pass] = records
    .filter(({ passed }) => passed !== undefined)
    .sort((a, b) => (b.passedAt ?? 0) - (a.passedAt ?? 0));
  if (pass) return { state: pass.helped ? "helped" : "passed", isPassed: true, due: isDue(pass) };
  const isTried = (record) => textsOf(record).length > 0 || record.failures;
  return { state: records.some(isTried) ? "tried" : "new" };
}

let hasAskedToLast = false;

/** `task.draft` is the name to store it under, if that is not `task.name`. */
export function openDraft(kind, task, record = openRecord(kind, task.draft ?? task.name)) {
  const { read } = record;
  const code = () => read().code ?? task.starter;
  const isWork = (text) => Boolean(text?.trim()) && text.trim() !== task.starter.trim();

  function update(changes, gone) {
    record.update({ title: task.title, page: task.page, touched: Date.now(), ...changes }, gone);
  }

  /** Put code in the editor. What was there is kept, unless the reader has `typedOver` it. */
  function write(text, { typedOver, ...changes } = {}) {
    // An untouched starter is not stored, so that a later edition can improve it.
    const stored = text === task.starter ? undefined : text;
    update({ code: stored, pasted: undefined, ...changes }, { typedOver });
    if (!hasAskedToLast) navigator.storage?.persist?.().then((granted) => granted && announce());
    hasAskedToLast = true;
  }

  function deleteVersion(text) {
    record.update(text === read().passed ? { passed: undefined } : {}, { deleted: text });
  }

  /** A pass is dated if it is the first, or if it was due. Running it again proves nothing new. */
  function notePass(text) {
    const before = read();
    const isFirst = before.passed === undefined;
    const helped = before.hintedAt > (isFirst ? 0 : Date.now() - DAY);
    update({ passed: text, ...((isFirst || isDue(before)) && { passedAt: Date.now(), helped }) });
  }

  function noteVerdict({ passed, undecided }, text) {
    if (passed) notePass(text);
    else if (!undecided) update({ failures: (read().failures ?? 0) + 1 });
  }

  /** Take in a record from elsewhere. The later draft and pass win, but not in an interview. */
  function merge(theirs) {
    const ours = read();
    const wins = (field, time) =>
      ours.started === undefined &&
      isWork(theirs[field]) &&
      (!isWork(ours[field]) || theirs[time] > (ours[time] ?? 0));
    const { passed, passedAt, helped } = wins("passed", "passedAt") ? theirs : ours;
    const { code, touched = Date.now() } = wins("code", "touched") ? theirs : ours;
    const hintedAt = Math.max(ours.hintedAt ?? 0, theirs.hintedAt ?? 0) || undefined;
    const earlier = textsOf({
      earlier: theirs.earlier,
      passed: theirs.passed === passed ? "" : theirs.passed,
      code: theirs.code === code ? "" : theirs.code,
    }).filter(isWork);
    const pasted = code === ours.code ? ours.pasted : undefined;
    const chosen = { code, touched, pasted, passed, passedAt, helped, hintedAt, earlier };
    const rest = theirs.started === undefined ? { ...theirs, ...ours } : { ...ours, ...theirs };
    record.update({ ...rest, ...chosen });
  }

  const keepVersion = () => isWork(code()) && record.update({ earlier: [code()] });
  /** All but the code in the editor, the latest first. */
  const versions = () =>
    textsOf(read())
      .filter((text) => text !== code())
      .reverse();
  const noteHint = (changes) => record.update({ hintedAt: Date.now(), ...changes });
  const changes = { write, update, merge, keepVersion, deleteVersion, noteVerdict, noteHint };
  return { record, read, code, isWork, versions, ...changes };
}

/** A draft that is never stored, for code that is not the reader's own. */
export function scratchDraft(task) {
  const fields = {};
  function update(changes) {
    Object.assign(fields, changes);
    announce();
  }
  return openDraft("scratch", task, { read: () => fields, update, problem() {} });
}
