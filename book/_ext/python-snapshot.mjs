// Start Pyodide under Node, load the judge, and save the memory. A page that starts from that
// snapshot skips the seconds which Python spends on compiling and importing.
//
//     node python-snapshot.mjs LIBRARY.zip SNAPSHOT

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [library, target] = argv.slice(2);
const pyodide = await loadPyodide({
  _makeSnapshot: true,
  _sysExecutable: "python", // Or the snapshot would hold the path of this script.
  env: { PYTHONPATH: "/nqueens_lib.zip" },
  fsInit: (disk) => disk.writeFile("/nqueens_lib.zip", readFileSync(library)),
});
pyodide.runPython("import nqueens_lib.engine.hosts.page as page; page.warm_up(); del page");
const [open] = pyodide.FS.streams.slice(3).filter(Boolean);
if (open) throw new Error(`${open.path} is open, and a snapshot cannot restore that`);
writeFileSync(target, gzipSync(pyodide.makeMemorySnapshot()));
