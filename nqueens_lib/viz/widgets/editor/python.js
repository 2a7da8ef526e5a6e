// Run jobs on the page's Python, one at a time and under a time limit.

import { countdown } from "./countdown.js";
import { ask, startPython, stopPython } from "./startup.js";

const FROM_A_FILE =
  "A browser will not start Python in a page that was opened as a file. Serve the book: run " +
  "`python -m http.server --bind 127.0.0.1` in the folder that holds `index.html`, and open " +
  "`http://127.0.0.1:8000`. In the book's repository, `make serve` does the same.";

let queue = Promise.resolve();

/** Is this a published page with a Python of its own, and not a notebook? */
export function hasPython() {
  return document.getElementById("nq-python") !== null;
}

export function isServed() {
  return location.protocol !== "file:";
}

let isPrepared = false;

/** Start Python while the reader types, unless they have asked their browser to save data. */
export function preparePython() {
  if (isPrepared || !hasPython() || !isServed() || navigator.connection?.saveData) return;
  isPrepared = true;
  startPython();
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
 * A browser may starve a hidden tab, so a step that was hidden and then late has no result.
 */
function supervise(worker, job, signal, report) {
  const limit = countdown();
  let last;
  let wasHidden;
  const noteHiding = () => {
    wasHidden = true;
  };
  document.addEventListener("visibilitychange", noteHiding);
  const outcome = new Promise((resolve, reject) => {
    function onStep(step) {
      last = step;
      if (step.seconds === null) return; // The same step, which has printed more.
      wasHidden = document.hidden;
      limit.set(step.seconds, () => resolve({ result: !wasHidden && last.if_late, spent: true }));
      report({ doing: "Running…", detail: step.label });
    }
    function onDeath(error) {
      if (last) resolve({ result: last.if_dead, spent: true });
      else reject(new Error(`Python stopped (${error.message}). Try again.`));
    }
    ask(worker, job, onStep).then(resolve, onDeath);
  });
  return unlessStopped(outcome, signal).finally(() => {
    limit.cancel();
    document.removeEventListener("visibilitychange", noteHiding);
  });
}

async function perform(job, signal, report) {
  signal.throwIfAborted();
  if (!isServed()) throw new Error(FROM_A_FILE);
  isPrepared = true;
  const worker = await unlessStopped(startPython(report), signal).catch((error) => {
    stopPython();
    throw error;
  });
  report({ doing: "Running…" });
  let outcome = { spent: true };
  try {
    outcome = await supervise(worker, job, signal, report);
  } finally {
    if (outcome.spent) {
      stopPython();
      startPython(); // Now, so that it is ready when the code is fixed.
    }
  }
  if (outcome.result) return outcome.result;
  await unlessStopped(untilVisible(), signal);
  return perform(job, signal, report);
}

/**
 * Call "module:function", which takes strings and returns JSON, after any job that is under way.
 * `report({ doing, detail, fraction })` hears of progress. An error's message is for the reader.
 */
export function callPython(method, args, signal, report) {
  report({ doing: "Waiting for another run to finish…" });
  const reportUntilStopped = (progress) => signal.aborted || report(progress);
  const result = queue.then(() => perform({ method, args }, signal, reportUntilStopped));
  queue = result.catch(() => {});
  return unlessStopped(result, signal);
}
