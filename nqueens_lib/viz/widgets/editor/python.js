// Ask Python: the page's own, one job at a time and under a time limit, or else Jupyter's kernel.
//
// Code can change the Python that it runs in. So a Python serves one `owner`, such as an editor,
// and the next owner gets a new one. Whatever a job returns is as untrusted as its code.

import { confinedWorker, download, forgetDownloads } from "./sandbox.js";
import { allRecords, textsOf } from "./storage.js";

export const JUDGE = "nqueens_lib.engine.hosts.page";
const START_MS = 120_000;
const TICK_MS = 100;
const FROM_A_FILE =
  "A browser will not start Python in a page that was opened as a file. Serve the book: run " +
  "`python -m http.server --bind 127.0.0.1` in the folder that holds `index.html`, and open " +
  "`http://127.0.0.1:8000`. In the book's repository, `make serve` does the same.";

let python = null; // { ready, stopping, owner, progress, report }
let queue = Promise.resolve();

/** Is this a published page with a Python of its own, and not a notebook? */
export const hasPython = () => document.getElementById("nq-python") !== null;
export const isServed = () => location.protocol !== "file:";

/** Settle as `promise` does, or reject as soon as the signal comes. */
function unlessStopped(promise, signal) {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
  });
}

/**
 * Send the worker a message, and resolve to { result, spent }. Each step brings its seconds, and
 * the results to show if it never ends. The clock counts ticks, so a laptop's sleep costs nothing.
 * A browser may starve a hidden tab, so there a tick counts for little.
 */
function ask(worker, message, signal, report) {
  let [step, left, clock] = [null, Infinity];
  const outcome = new Promise((resolve, reject) => {
    const end = (result) => resolve({ result, spent: true });
    const die = (cause) => (step ? end(step.if_dead) : reject(new Error(cause)));
    clock = setInterval(() => {
      left -= document.hidden ? TICK_MS / 10 : TICK_MS;
      if (left <= 0) end(step.if_late);
    }, TICK_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      die(event.message ?? "its worker did not load");
    };
    worker.onmessage = ({ data }) => {
      if (!data?.step) return data?.done ? resolve(data.done) : die(data?.failed);
      step = data.step;
      if (step.seconds === null) return; // The same step, which has printed more.
      left = step.seconds * 1000;
      report({ doing: "Running…", detail: step.label });
    };
    worker.postMessage(message, message.port ? [message.port] : []);
  });
  return unlessStopped(outcome, signal).finally(() => {
    clearInterval(clock);
    worker.onmessage = null;
  });
}

async function launch(signal, report) {
  const { port1, port2 } = new MessageChannel();
  const worker = confinedWorker(signal);
  const started = worker.then((made) => ask(made, { port: port1 }, signal));
  started.catch(() => {}); // A failed download is the better explanation.
  await unlessStopped(download(port2, signal, report), signal);
  try {
    await unlessStopped(started, AbortSignal.timeout(START_MS));
  } catch (error) {
    signal.throwIfAborted();
    forgetDownloads();
    throw new Error(`Python could not start (${error.message}). Try again to download it afresh.`);
  }
  return worker;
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
  function report(progress) {
    attempt.progress = progress;
    attempt.report?.(progress);
  }
  attempt.ready = launch(attempt.stopping.signal, report);
  attempt.ready.catch(() => python === attempt && stop());
  python = attempt;
}

/** Start Python before it is needed, unless the reader saves data. */
function prepare(owner) {
  if (hasPython() && isServed() && !navigator.connection?.saveData)
    queue = queue.then(() => start(owner));
}

/** Do so when they begin to work in `element`. Someone who only reads downloads nothing. */
export function preparePython(element, owner) {
  // Tab passes over an editor without entering its text area, and that is still only reading.
  element.addEventListener("focusin", ({ target }) => target.matches("textarea") && prepare(owner));
  element.addEventListener("click", () => prepare(owner));
}

// For someone who has worked before, it starts now, while the rest of the page loads.
if (allRecords().some(({ record }) => record.failures || textsOf(record).length > 0)) prepare();

async function perform({ method, text, owner }, signal, report) {
  signal.throwIfAborted();
  start(owner);
  Object.assign(python, { owner, report });
  report(python.progress);
  const worker = await unlessStopped(python.ready, signal).catch((error) => {
    stop();
    throw error;
  });
  report({ doing: "Running…" });
  const outcome = await ask(worker, { method, text }, signal, report).catch((error) => ({ error }));
  if (outcome.error || outcome.spent) {
    stop();
    start(owner); // Now, so that it is ready when the code is fixed.
  }
  if (outcome.error) throw new Error(`Python stopped (${outcome.error.message}). Try again.`);
  return outcome.result ?? {};
}

function askKernel({ model, text }, signal) {
  const id = Math.random(); // Every view of this widget hears every answer.
  let hear;
  const answer = new Promise((resolve) => {
    hear = (reply) => reply.id === id && resolve(reply.answer);
    model.on("msg:custom", hear);
    model.send({ id, text });
  });
  return unlessStopped(answer, signal).finally(() => model.off("msg:custom", hear));
}

/**
 * Do a job { method, text, owner, model }. The method is a "module:function" that takes the text
 * and returns JSON. In Jupyter, the widget's own Python gets the text through `model`.
 * `report({ doing, detail, fraction })` hears of progress. An error's message is for the reader.
 */
export async function askPython(job, report, signal = new AbortController().signal) {
  if (!hasPython()) return askKernel(job, signal);
  if (!isServed()) throw new Error(FROM_A_FILE);
  report({ doing: "Waiting for another run to finish…" });
  const result = queue.then(() => perform(job, signal, (news) => signal.aborted || report(news)));
  queue = result.catch(() => {});
  return unlessStopped(result, signal);
}
