// Fetch the files of the browser's Python, which book/_ext/python_runtime.py lists in the page.

// A browser insists on these types, and not every host knows them.
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

const blobs = {};
let cache = "default";

function manifest() {
  return JSON.parse(document.getElementById("nq-python").textContent);
}

/** The size of the whole download in bytes, before any compression by the host. */
export function downloadSize() {
  return manifest().bytes;
}

export function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

async function fetchBlob(name, url, signal, onBytes) {
  const response = await fetch(url, { signal, cache });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  return new Blob(chunks, { type: TYPES[name.split(".").pop()] });
}

/** Resolve to the files as blobs, by name. Those that an earlier try completed are kept. */
export async function download(signal, onProgress) {
  const { root, files, bytes } = manifest();
  const missing = Object.keys(files).filter((name) => !blobs[name]);
  const failure = new AbortController();
  signal.addEventListener("abort", () => failure.abort());
  let received = Object.values(blobs).reduce((sum, blob) => sum + blob.size, 0);

  function count(more) {
    received += more;
    if (!failure.signal.aborted) onProgress(Math.min(received, bytes), bytes);
  }

  async function fetchFile(name) {
    const url = new URL(files[name], new URL(root, location.href));
    blobs[name] = await fetchBlob(name, url, failure.signal, count);
  }

  if (missing.length) count(0);
  await Promise.all(missing.map(fetchFile)).finally(() => failure.abort());
  return { ...blobs };
}

/** Drop files that did not work, so that the next try asks the server and not the cache. */
export function discardDownload() {
  for (const name of Object.keys(blobs)) delete blobs[name];
  cache = "reload";
}
