// The worker in which a reader's code runs. Its other half is in nqueens_lib/viz/widgets/editor.
// It gets a { port } once, and then jobs. It answers each with { done } or { failed }, and sends
// a { step } before each piece of the reader's code.

const JUDGE = "nqueens_lib.engine.hosts.page";
const PAGE = 2 ** 16;
const MEGABYTE = 2 ** 20;
const MEMORY_LIMIT = 512 * MEGABYTE;
const BLOATED = 128 * MEGABYTE;

let memoryInUse = 0;

/** Turn a huge allocation into a MemoryError, before a phone closes the whole tab for it. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * PAGE;
    if (wanted > MEMORY_LIMIT) throw new RangeError("out of memory");
    memoryInUse = wanted;
    return grow.call(this, pages);
  };
}

/** Compile the program here, since Pyodide would wait forever on one that does not compile. */
function compile(bytes) {
  return WebAssembly.compile(bytes).catch(() => {
    throw new Error("the download is damaged, or this browser is too old");
  });
}

/** Have Pyodide use that program. It would not make room for a snapshot by itself. */
function provide(module, snapshot) {
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    const { memory } = instance.exports;
    const lacking = (snapshot?.byteLength ?? 0) - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
    return { module, instance };
  };
}

/** Import a module. Its name stands in for its long address in stack traces. */
function load(files, name) {
  const source = `${new TextDecoder().decode(files[name])}\n//# sourceURL=${name}`;
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** Resolve to the two messages of python-loader.js. */
function receive(port) {
  const waiting = [];
  port.onmessage = ({ data }) => waiting.shift()(data);
  return [1, 2].map(() => new Promise((resolve) => waiting.push(resolve)));
}

/** Start Pyodide from its files. With a snapshot of its memory, the judge is loaded too. */
async function start(port) {
  if (self.origin !== "null") throw new Error("this browser cannot keep code apart from the page");
  limitMemory();
  const [first, second] = receive(port);
  const files = await first;
  self.fetch = async (url) => new Response(files[`${url}`.split("/").pop()]);
  const [{ loadPyodide }, program, module, snapshot] = await Promise.all([
    load(files, "pyodide.mjs"),
    load(files, "pyodide.asm.mjs"),
    compile(files["pyodide.asm.wasm"]),
    second,
  ]);
  port.close();
  provide(module, snapshot);
  self.pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/", // Only the `fetch` above sees it.
    createPyodideModule: program.default,
    _loadSnapshot: snapshot,
    env: { PYTHONPATH: "/nqueens_lib.zip" },
    fsInit: (disk) => disk.writeFile("/nqueens_lib.zip", new Uint8Array(files["nqueens_lib.zip"])),
    stdout() {},
    stderr() {},
  });
  self.pyodide.pyimport("random").seed(); // Or every reader would get the snapshot's numbers.
  self.pyodide.pyimport(JUDGE); // A broken library then shows as a failed start, too.
  return true;
}

function work({ method, text }) {
  const [module, name] = method.split(":");
  const onStep = (step) => self.postMessage({ step: JSON.parse(step) });
  const call = self.pyodide.pyimport(module)[name];
  const result = JSON.parse(module === JUDGE ? call(text, onStep) : call(text));
  // WebAssembly never gives memory back, so the page replaces a worker that has taken much.
  return { result, spent: memoryInUse > BLOATED };
}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage({ done: data.port ? await start(data.port) : work(data) });
  } catch (error) {
    self.postMessage({ failed: `${error?.message ?? error}`.trim().split("\n").pop() });
  }
};
