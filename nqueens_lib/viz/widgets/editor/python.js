// Run jobs on the page's Python, one at a time and under a time limit.
//
// Code can change the Python that it runs in. So a Python serves one `owner`, such as an editor,
// and the next owner gets a new one. Whatever a job returns is as untrusted as its code.

import { ask, countdown, launch } from "./sandbox.js";
import { allRecords, textsOf } from "./storage.js";

const FROM_A_FILE =
  "A browser will not start Python in a page that was opened as a file. Serve the book: run " +
  "`python -m http.server --bind 127.0.0.1` in the folder that holds `index.html`, and open " +
  "`http://127.0.0.1:8000`. In the book's repository, `make serve` does the same.";

let python = null; // { ready, stopping, owner, progress, report }
let queue = Promise.resolve();

/** Is this a published page with a Python of its own, and not a notebook? */
export function hasPython() {
  return document.getElementById("nq-python") !== null;
}

export function isServed() {
  return location.protocol !== "file:";
}

/** End the worker, or the download that would lead to one. */
function stop() {
  python?.stopping.abort();
  python = null;
}

/** See to it that a Python which `owner` may use is running, or on its way. */
function start(owner) {
  if (python?.owner && python.owner !== owner) stop();
  if (python) return;
  const attempt = { stopping: new AbortController() };
  attempt.ready = launch(attempt.stopping.signal, (progress) => {
    attempt.progress = progress;
    attempt.report?.(progress);
  });
  attempt.ready.catch(() => python === attempt && stop());
  python = attempt;
}

/**
 * Start Python before the reader needs it: when they begin to work in `element`, or at once if
 * they have worked before. Someone who only reads, or saves data, downloads nothing.
 */
export function preparePython(element, owner) {
  if (!hasPython() || !isServed()) return;
  function prepare() {
    if (!navigator.connection?.saveData) queue = queue.then(() => start(owner));
  }
  // Tab passes over an editor without entering its text area, and that is still only reading.
  element.addEventListener("focusin", ({ target }) => target.matches("textarea") && prepare());
  element.addEventListener("click", prepare);
  const hasWorked = ({ record }) => record.failures || textsOf(record).length > 0;
  if (!python && allRecords().some(hasWorked)) prepare();
}

/** Settle as `promise` does, or reject as soon as the reader presses Stop. */
function unlessStopped(promise, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

function untilVisible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve();
  });
}

/**
 * Run one job against the clock. Each step brings the results to show if it never ends.
 * A browser may starve a hidden tab, so a step that was hidden and then late is to be run `again`.
 */
function supervise(worker, message, signal, report) {
  let cancel;
  let last;
  let wasHidden;
  const noteHiding = () => {
    wasHidden = true;
  };
  document.addEventListener("visibilitychange", noteHiding);
  const outcome = new Promise((resolve, reject) => {
    const onLate = () => resolve({ result: last.if_late, again: wasHidden, spent: true });
    function onStep(step) {
      last = step;
      if (step.seconds === null) return; // The same step, which has printed more.
      wasHidden = document.hidden;
      cancel?.();
      cancel = countdown(step.seconds, onLate);
      report({ doing: "Running…", detail: step.label });
    }
    function onDeath(error) {
      if (last) resolve({ result: last.if_dead, spent: true });
      else reject(new Error(`Python stopped (${error.message}). Try again.`));
    }
    const onDone = ({ result, spent }) => resolve({ result, spent });
    ask(worker, message, onStep).then(onDone, onDeath);
  });
  return unlessStopped(outcome, signal).finally(() => {
    cancel?.();
    document.removeEventListener("visibilitychange", noteHiding);
  });
}

async function perform({ owner, ...message }, signal, report) {
  signal.throwIfAborted();
  if (!isServed()) throw new Error(FROM_A_FILE);
  start(owner);
  Object.assign(python, { owner, report });
  if (python.progress) report(python.progress);
  const worker = await unlessStopped(python.ready, signal).catch((error) => {
    stop();
    throw error;
  });
  report({ doing: "Running…" });
  let outcome = { spent: true };
  try {
    outcome = await supervise(worker, message, signal, report);
  } finally {
    if (outcome.spent) {
      stop();
      start(owner); // Now, so that it is ready when the code is fixed.
    }
  }
  if (!outcome.again) return outcome.result ?? {};
  await unlessStopped(untilVisible(), signal);
  return perform({ owner, ...message }, signal, report);
}

/**
 * Do a job { method, text, owner } after any that is under way. The method is a "module:function"
 * that takes the text and returns JSON. `report({ doing, detail, fraction })` hears of progress.
 * An error's message is for the reader.
 */
export function callPython(job, signal, report) {
  report({ doing: "Waiting for another run to finish…" });
  const reportUntilStopped = (progress) => signal.aborted || report(progress);
  const result = queue.then(() => perform(job, signal, reportUntilStopped));
  queue = result.catch(() => {});
  return unlessStopped(result, signal);
}

/** Call a function of nqueens_lib/engine/hosts/page.py. */
export function askJudge(name, request, owner, signal, report) {
  const method = `nqueens_lib.engine.hosts.page:${name}`;
  return callPython({ method, text: JSON.stringify(request), owner }, signal, report);
}

/** In Jupyter, ask a widget's Python half about a text, and resolve to its answer. */
export function askKernel(model, text, signal) {
  const id = Math.random(); // Every view of this widget hears every answer.
  let hear;
  const answer = new Promise((resolve) => {
    hear = (reply) => reply.id === id && resolve(reply.answer);
    model.on("msg:custom", hear);
    model.send({ id, text });
  });
  return unlessStopped(answer, signal).finally(() => model.off("msg:custom", hear));
}
