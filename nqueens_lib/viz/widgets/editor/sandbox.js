// Download Python, and start it where the code that it runs can reach nothing.
//
// It lives in a worker (book/_ext/python-worker.js), since ending a worker is the only way to end
// an endless loop. A worker that is made from a `data:` address has an opaque origin, so it has
// none of the site's storage, caches or cookies. It takes the Content Security Policy of the frame
// that makes it, which allows no network. So it gets its files from the page, as blobs.

import { html } from "../shared/dom.js";

const POLICY = "default-src 'none'; script-src data: blob: 'wasm-unsafe-eval'";
const START_SECONDS = 120;
const SNAPSHOT_SECONDS = 4; // To start without it takes about that much longer.
const TICK_MS = 100;

const blobs = {};
let cache = "force-cache"; // Each address has its file's checksum, so a cached copy is never stale.
let snapshot;
let frame;

/** The list of files, which book/_ext/python_runtime.py puts in each page that needs them. */
export function manifest() {
  const { root, ...rest } = JSON.parse(document.getElementById("nq-python").textContent);
  return { ...rest, addressOf: (file) => new URL(file, new URL(root, location.href)) };
}

export function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Fetch the files that no earlier try has completed. */
async function download(signal, report) {
  const { files, bytes, addressOf } = manifest();
  const doing = `Downloading Python (${megabytes(bytes)})…`;
  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort());
  let received = Object.values(blobs).reduce((sum, blob) => sum + blob.size, 0);

  async function fetchFile(name) {
    report({ doing });
    const response = await fetch(addressOf(files[name]), { signal: ending.signal, cache });
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
    const [reader, chunks] = [response.body.getReader(), []];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      received = Math.min(bytes, received + read.value.length);
      report({ doing, detail: `${megabytes(received)} so far`, fraction: received / bytes });
    }
    blobs[name] = new Blob(chunks);
  }

  const missing = Object.keys(files).filter((name) => !blobs[name]);
  try {
    await Promise.all(missing.map(fetchFile));
  } catch (error) {
    ending.abort();
    cache = "reload";
    const advice = "Check the connection, and try again.";
    throw new Error(`Python could not be downloaded (${error.message}). ${advice}`);
  }
}

/** A snapshot makes each start quick, but it is large. On a slow line, it serves later starts. */
function downloadSnapshot() {
  const { snapshot: listed, addressOf } = manifest();
  if (!listed || navigator.connection?.saveData) return undefined;
  snapshot ??= fetch(addressOf(listed.files["snapshot.bin"]), { cache })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => {});
  return Promise.race([snapshot, new Promise((resolve) => countdown(SNAPSHOT_SECONDS, resolve))]);
}

async function confinedWorker(script) {
  frame ??= new Promise((resolve) => {
    const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    const onload = ({ target }) => resolve(target);
    document.body.append(html("iframe", { srcdoc, hidden: "", onload }));
  });
  const address = `data:text/javascript,${encodeURIComponent(await script.text())}`;
  return new (await frame).contentWindow.Worker(address, { type: "module" });
}

/**
 * Call `onEnd` after some seconds, and return the function that cancels this. It counts ticks and
 * never reads the clock, so the time in which a laptop sleeps is not held against anybody's code.
 */
export function countdown(seconds, onEnd) {
  let left = seconds * 1000;
  const ticking = setInterval(() => {
    left -= TICK_MS;
    if (left > 0) return;
    clearInterval(ticking);
    onEnd();
  }, TICK_MS);
  return () => clearInterval(ticking);
}

/** Send the worker a message, and wait for its answer. */
export function ask(worker, message, onStep) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data?.step) onStep(data.step);
      else if (data?.done) resolve(data.done);
      else reject(new Error(data?.failed));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "its worker did not load"));
    };
    worker.postMessage(message);
  }).finally(() => {
    worker.onmessage = null;
  });
}

/** Resolve to a worker with Python in it. Aborting `signal` ends the download, or the worker. */
export async function launch(signal, report) {
  await download(signal, report);
  report({ doing: "Starting Python…" });
  const files = { ...blobs, snapshot: await downloadSnapshot() };
  const worker = await confinedWorker(files["python-worker.js"]);
  if (signal.aborted) worker.terminate();
  signal.throwIfAborted();
  signal.addEventListener("abort", () => worker.terminate());
  try {
    await new Promise((resolve, reject) => {
      const cancel = countdown(START_SECONDS, () => reject(new Error("it took too long")));
      signal.addEventListener("abort", cancel);
      ask(worker, { files }).then(resolve, reject).finally(cancel);
    });
  } catch (error) {
    for (const name of Object.keys(blobs)) delete blobs[name];
    [snapshot, cache] = [undefined, "reload"];
    throw new Error(`Python could not start (${error.message}). Try again to download it afresh.`);
  }
  return worker;
}
