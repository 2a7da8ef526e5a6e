// The page's one Python. It lives in a worker (book/_ext/python-worker.js), since ending the
// worker is the only way to end an endless loop.

import { countdown } from "./countdown.js";
import { discardDownload, download, downloadSize, megabytes } from "./download.js";

const START_SECONDS = 120;

let python = null; // { ready, stopping, progress, report }

/** Send the worker a message, and wait for its answer. */
export function ask(worker, message, onStep) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if ("step" in data) onStep(data.step);
      else if ("done" in data) resolve(data.done);
      else reject(new Error(data.failed));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "its worker did not load"));
    };
    worker.postMessage(message);
  });
}

async function fetchFiles(signal, report) {
  const doing = `Downloading Python (${megabytes(downloadSize())})…`;
  try {
    return await download(signal, (received, total) =>
      report({ doing, detail: `${megabytes(received)} so far`, fraction: received / total }),
    );
  } catch (error) {
    const advice = "Check the connection, and try again.";
    throw new Error(`Python could not be downloaded (${error.message}). ${advice}`);
  }
}

async function launch(signal, report) {
  const files = await fetchFiles(signal, report);
  signal.throwIfAborted();
  report({ doing: "Starting Python…" });
  const worker = new Worker(URL.createObjectURL(files["python-worker.js"]), { type: "module" });
  const patience = countdown();
  signal.addEventListener("abort", () => {
    worker.terminate();
    patience.cancel();
  });
  try {
    await new Promise((resolve, reject) => {
      ask(worker, { files }).then(resolve, reject);
      patience.set(START_SECONDS, () => reject(new Error("it took too long")));
    });
  } catch (error) {
    discardDownload();
    throw new Error(`Python could not start (${error.message}). Try again to download it afresh.`);
  }
  patience.cancel();
  return worker;
}

/** Resolve to the worker. A start that is under way is joined, and a failed one is tried anew. */
export function startPython(report = () => {}) {
  if (!python) {
    const attempt = { stopping: new AbortController(), report };
    attempt.ready = launch(attempt.stopping.signal, (progress) => {
      attempt.progress = progress;
      attempt.report(progress);
    });
    attempt.ready.catch(() => python === attempt && stopPython());
    python = attempt;
  }
  python.report = report;
  if (python.progress) report(python.progress);
  return python.ready;
}

/** End the worker, or the download that would lead to one. */
export function stopPython() {
  python?.stopping.abort();
  python = null;
}
