// The worker that downloads Python. The page's own thread is busy while a page loads, so the files
// go from here straight to each Python's worker. No reader's code runs here.
//
// It gets { files, size, snapshot, cache, port }. It tells the page how many bytes it has
// `received`, and then { done } or { failed }. The port gets the files, and then the snapshot.

const SNAPSHOT_MS = 4000; // To start without it takes about that much longer.

let received = 0;
let program;
let memory;

async function fetchThrough(stream, name, address, cache) {
  let response = await fetch(address, { cache });
  if (!response.ok) response = await fetch(address, { cache: "reload" }); // It may be an old error.
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return new Response(response.body.pipeThrough(stream)).arrayBuffer();
}

function count(chunk, stream) {
  received += chunk.length;
  self.postMessage({ received });
  stream.enqueue(chunk);
}

/** A network may answer with its sign-in page, and the browser then keeps that. */
async function fetchProgram(files, size, cache) {
  async function entry([name, address]) {
    const counter = new TransformStream({ transform: count });
    return [name, await fetchThrough(counter, name, address, cache)];
  }
  received = 0;
  const entries = await Promise.all(Object.entries(files).map(entry));
  if (!size || received === size) return Object.fromEntries(entries);
  if (cache === "reload") throw new Error("the download is damaged");
  return fetchProgram(files, size, "reload");
}

/** A snapshot makes each start quick, but it is large. On a slow line, it serves later starts. */
function fetchSnapshot(address, cache) {
  memory ??= fetchThrough(new DecompressionStream("gzip"), "", address, cache).catch(() => {});
  return Promise.race([memory, new Promise((resolve) => setTimeout(resolve, SNAPSHOT_MS))]);
}

self.onmessage = async ({ data: { files, size, snapshot, cache, port } }) => {
  try {
    program ??= await fetchProgram(files, size, cache);
    port.postMessage(program);
    self.postMessage({ done: true });
    port.postMessage(snapshot && (await fetchSnapshot(snapshot, cache)));
  } catch (error) {
    self.postMessage({ failed: error.message });
  }
};
