// Notebooks as files: the cells that hold answers, and the way to and from the reader's disk.

import { html } from "../shared/dom.js";

const MAX_BYTES = 50e6;
// Blank lines and comments may stand above the magic.
const MAGIC = /^((?:[ \t]*(?:#.*)?\n)*)[ \t]*%%judge\b[ \t]*([\w-]*).*\n?/;

export function textCell(source, type = "markdown") {
  return { cell_type: type, source, metadata: {} };
}

export function codeCell(source) {
  return { ...textCell(source, "code"), execution_count: null, outputs: [] };
}

export function sourceOf(cell) {
  return [cell.source].flat().join("").replace(/\r\n?/g, "\n");
}

/** A draft that was copied from a notebook begins with a magic, and a cell can have only one. */
function withoutMagic(code) {
  return MAGIC.test(code) ? withoutMagic(code.replace(MAGIC, "$1")) : code;
}

export function answerCell(name, code) {
  return codeCell(`%%judge ${name}\n${withoutMagic(code)}`);
}

/** Return the { name, code } of a `%%judge` cell, or else null. */
export function answerIn(cell) {
  const match = cell.cell_type === "code" && sourceOf(cell).match(MAGIC);
  return match ? { name: match[2], code: withoutMagic(sourceOf(cell)) } : null;
}

/** The texts with something in them, each once, in the place where it stands last. */
export function distinct(texts) {
  const codes = texts.filter((text) => text?.trim()).map(withoutMagic);
  return codes.filter((code, index) => index === codes.lastIndexOf(code));
}

export function saveNotebook(fileName, cells, metadata) {
  const notebook = {
    cells: cells.map((cell, index) => ({ ...cell, id: `cell-${index}` })),
    metadata: {
      kernelspec: { name: "python3", display_name: "Python 3", language: "python" },
      language_info: { name: "python" },
      ...metadata,
    },
    nbformat: 4,
    nbformat_minor: 5,
  };
  const text = `${JSON.stringify(notebook, null, 1)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
  html("a", { href, download: fileName }).click();
}

/** Resolve to { cells, metadata }. An error's message is for the reader. */
export async function readNotebook(file) {
  if (file.size > MAX_BYTES) throw new Error(`It is larger than ${MAX_BYTES / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  let notebook;
  try {
    notebook = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new Error("It is not a notebook (an .ipynb file), or it is damaged.");
  }
  if (!Array.isArray(notebook?.cells) || !notebook.cells.every((cell) => cell?.cell_type))
    throw new Error("It is not a notebook in format 4, which Jupyter and Colab save.");
  return { cells: notebook.cells, metadata: notebook.metadata ?? {} };
}
