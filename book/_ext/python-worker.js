// The worker in which a reader's code runs. Its other half is nqueens_lib/viz/widgets/editor/python.js.
// It gets { files } once, and then jobs. It answers each with { done } or { failed }, and sends
// a { step } before each piece of the reader's code.

const JUDGE = "nqueens_lib.engine.hosts.page";
const MEGABYTE = 2 ** 20;
const MEMORY_LIMIT = 512 * MEGABYTE;
const BLOATED = 128 * MEGABYTE;

let memoryInUse = 0;

/** Turn a huge allocation into a MemoryError, before a phone closes the whole tab for it. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * 2 ** 16;
    if (wanted > MEMORY_LIMIT) throw new RangeError("out of memory");
    memoryInUse = wanted;
    return grow.call(this, pages);
  };
}

/** Start Pyodide from the blobs that the page has downloaded, so a restart needs no network. */
async function start(files) {
  // Pyodide would wait forever on a program that does not compile.
  if (!WebAssembly.validate(await files["pyodide.asm.wasm"].arrayBuffer())) {
    throw new Error("the download is damaged, or this browser is too old");
  }
  limitMemory();
  self.fetch = async (url) => new Response(files[`${url}`.split("/").pop()]);
  const load = (name) => import(URL.createObjectURL(files[name]));
  const { loadPyodide } = await load("pyodide.mjs");
  self.pyodide = await loadPyodide({
    indexURL: `${self.origin}/`,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    env: { PYTHONPATH: "/nqueens_lib.zip" },
    async fsInit(disk) {
      const library = await files["nqueens_lib.zip"].arrayBuffer();
      disk.writeFile("/nqueens_lib.zip", new Uint8Array(library));
    },
    stdout() {},
    stderr() {},
  });
  self.pyodide.pyimport(JUDGE).warm_up(); // A broken library then shows as a failed start, too.
}

function work({ method, args }) {
  const [module, name] = method.split(":");
  const onStep = (step) => self.postMessage({ step: JSON.parse(step) });
  const call = self.pyodide.pyimport(module)[name];
  const result = JSON.parse(module === JUDGE ? call(...args, onStep) : call(...args));
  // WebAssembly never gives memory back, so the page replaces a worker that has taken much.
  return { result, spent: memoryInUse > BLOATED };
}

self.onmessage = async ({ data }) => {
  try {
    self.postMessage({ done: data.files ? await start(data.files) : work(data) });
  } catch (error) {
    self.postMessage({ failed: `${error?.message ?? error}`.trim().split("\n").pop() });
  }
};
