// Download Python, and make a worker for it where the code that it runs can reach nothing.
//
// Ending a worker (book/_ext/python-worker.js) is the only way to end an endless loop. A worker
// that is made from a `data:` address has an opaque origin, so it has none of the site's storage,
// caches or cookies. It takes the Content Security Policy of the frame that makes it, which allows
// no network. So it gets its files through a port, as bytes: in Safari it cannot read a blob.

import { html } from "../shared/dom.js";

const POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'";
const FRAME_MS = 1000;

let cache = "force-cache"; // Each address has its file's checksum, so a cached copy is never stale.
let loader;
let frame;

/** The list of files, which book/_ext/python_runtime.py puts in each page that needs them. */
export function manifest() {
  const { root, ...rest } = JSON.parse(document.getElementById("nq-python").textContent);
  return { ...rest, addressOf: (file) => new URL(file, new URL(root, location.href)) };
}

export function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Have book/_ext/python-loader.js send the files to a port. It keeps them for the next time. */
export async function download(port, signal, report) {
  const { files, bytes, snapshot, loaderAddress, addressOf } = manifest();
  const doing = `Downloading Python (${megabytes(bytes)})…`;
  report({ doing });
  loader ??= new Worker(addressOf(loaderAddress), { type: "module" });
  const wanted = navigator.connection?.saveData ? null : snapshot?.files["snapshot.bin"];
  const size = snapshot && bytes; // A build that links a CDN has no snapshot, and no exact size.
  signal.onabort = endLoader; // The signal also comes after a failure.
  const { failed } = await new Promise((resolve) => {
    loader.onerror = () => resolve({ failed: "its loader did not arrive" });
    loader.onmessage = ({ data }) => {
      const received = Math.min(bytes, data.received);
      if (!received) return resolve(data);
      report({ doing, detail: `${megabytes(received)} so far`, fraction: received / bytes });
    };
    loader.postMessage({ files, size, snapshot: wanted, cache, port }, [port]);
  });
  const advice = "Check the connection, and try again.";
  if (failed) throw new Error(`Python could not be downloaded (${failed}). ${advice}`);
  signal.onabort = null;
  report({ doing: "Starting Python…" });
}

function endLoader() {
  loader?.terminate();
  loader = null;
  const { addressOf, loaderAddress } = manifest();
  fetch(addressOf(loaderAddress), { cache: "reload" }).catch(() => {}); // It may be the fault.
}

/** Call this if Python does not start from the files. */
export function forgetDownloads() {
  endLoader();
  cache = "reload";
}

/** Resolve once a message from a frame has come here by way of the browser's own process. */
async function hearFrom(inner) {
  const name = `nq-${Math.random()}`;
  const [ours, its] = [window, inner].map((each) => new each.BroadcastChannel(name));
  await new Promise((resolve) => {
    ours.onmessage = resolve;
    setTimeout(resolve, FRAME_MS); // Privacy settings may silence such channels.
    its.postMessage(null);
  });
  for (const channel of [ours, its]) channel.close();
}

/** Chromium loses about one worker in a hundred that a frame makes just after it has loaded. */
async function newFrame() {
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const made = html("iframe", { srcdoc });
  await new Promise((resolve) => {
    made.onload = resolve;
    document.head.append(made);
  });
  await hearFrom(made.contentWindow).catch(() => {});
  return made;
}

/** Resolve to a new worker, which lives until the signal comes. */
export async function confinedWorker(signal) {
  frame ??= newFrame();
  const { Worker } = (await frame).contentWindow;
  signal.throwIfAborted();
  const address = `data:text/javascript,${encodeURIComponent(manifest().worker)}`;
  const worker = new Worker(address, { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  return worker;
}
