// The reader's work in local storage. docs/editor.md defines the format.
// Each exercise has a key of its own, so tabs that work on different ones never collide.

const PREFIX = "nqueens:";
const FORMAT = 1;

const isText = (value) => typeof value === "string";
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isFlag = (value) => typeof value === "boolean";
const FIELDS = {
  code: isText,
  passed: isText,
  earlier: (value) => Array.isArray(value) && value.every(isText),
  title: isText,
  page: isText,
  started: isCount,
  ended: isCount,
  solved: isFlag,
  hints: isCount,
  asked: isCount,
  touched: isCount,
  failures: isCount,
  hintedAt: isCount,
  passedAt: isCount,
  helped: isFlag,
  notebook: (value) => Array.isArray(value?.cells),
  tasks: Array.isArray,
};

/** The records that storage would not take, by key. They last as long as the page. */
const unsaved = new Map();

/** Is this a record that this edition can use? */
export function isRecord(record) {
  const fits = ([name, test]) => record[name] === undefined || test(record[name]);
  return record?.format === FORMAT && Object.entries(FIELDS).every(fits);
}

/** Return { record } or, for text that cannot be used, { text, problem }. */
function parse(text) {
  try {
    const record = JSON.parse(text);
    if (record.format > FORMAT) return { text, problem: "newer" };
    if (isRecord(record)) return { record };
  } catch {
    // Not JSON, or not an object.
  }
  return { text, problem: "damaged" };
}

function load(key) {
  try {
    const text = localStorage.getItem(key);
    return text === null ? {} : parse(text);
  } catch {
    return { problem: "refused" };
  }
}

/** Store a record, never at the cost of one that cannot be read. Say whether that worked. */
function save(key, record) {
  const { text, problem } = load(key);
  if (problem === "newer") return false;
  try {
    if (problem === "damaged") {
      localStorage.setItem(key.replace(PREFIX, `${PREFIX}damaged-${Date.now()}:`), text);
    }
    localStorage.setItem(key, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

function askBeforeLeaving(event) {
  if ([...unsaved.values()].some(({ code, passed }) => code || passed)) event.preventDefault();
}

/** A short name for a text that may hold any characters (FNV-1a). */
export function nameFor(text) {
  const mix = (hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619);
  return ([...text].reduce(mix, 2166136261) >>> 0).toString(36);
}

/** Hear of changes that another tab makes. Returns the function that stops this. */
export function watchRecords(listener, key) {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener("storage", (event) => (!key || event.key === key) && listener(), { signal });
  // A page that the Back button revives has slept through those events.
  addEventListener("pageshow", (event) => event.persisted && listener(), { signal });
  return () => watching.abort();
}

/** The record of one piece of work, such as an "exercise" or an "interview". */
export function openRecord(kind, name) {
  const key = `${PREFIX}${kind}:${name}`;
  const read = () => unsaved.get(key) ?? load(key).record ?? {};
  return {
    read,
    /** Change some fields. `undefined` removes one. */
    update(changes) {
      const record = { ...read(), ...changes, format: FORMAT };
      if (save(key, record)) unsaved.delete(key);
      else {
        unsaved.set(key, record);
        addEventListener("beforeunload", askBeforeLeaving);
      }
    },
    /** "newer", "damaged", "refused" (which includes full), or undefined if all is well. */
    problem() {
      const { problem } = load(key);
      return unsaved.has(key) && problem !== "newer" ? "refused" : problem;
    },
    watch: (listener) => watchRecords(listener, key),
  };
}

/** Are the drafts safe elsewhere? Then leaving the page needs no warning until they change. */
export function allowLeaving() {
  removeEventListener("beforeunload", askBeforeLeaving);
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** All work from all chapters, as { kind, name, record, text }. `text` could not be read. */
export function allRecords() {
  return [...new Set([...storedKeys(), ...unsaved.keys()])].sort().flatMap((key) => {
    const [, kind, name] = key.match(/^nqueens:(?:damaged-\d+:)?([a-z]+):([\w-]+)$/) ?? [];
    if (!name) return [];
    const { record, text } = load(key);
    return [{ kind, name, record: unsaved.get(key) ?? record, text }];
  });
}
