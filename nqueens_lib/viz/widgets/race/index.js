// The race: one clock counts reads, and each solver gets as far as that many reads will take it.

import { layOut, linkNodes } from "../player/nodes.js";
import { listenForKeys, Playback, sizeSlider } from "../player/playback.js";
import { controls, html, setText, statusLine } from "../shared/dom.js";
import { written } from "../shared/prose.js";
import { laneView, treeStrokes } from "./lane.js";

const SOLVERS = {
  scan: { name: "Scan", unit: "squares" },
  diagonals: { name: "Diagonal", unit: "flags" },
  bitmask: { name: "Bitmask", unit: "masks" },
};
const DURATION_MS = 20_000;

/** Each node gets its `board`, and its place `across` the tree. */
function unpackTree({ parents, cols }) {
  const nodes = linkNodes(parents);
  layOut(nodes, () => 1);
  for (const node of nodes) {
    node.across = node.x / nodes[0].span;
    node.board = node.parent ? [...node.parent.board, cols[node.number]] : [];
  }
  return nodes;
}

function unpackCourse({ tree, costs }, n) {
  const nodes = unpackTree(tree);
  const total = (method) => costs[method].reduce((sum, cost) => sum + cost);
  const totals = Object.keys(SOLVERS).map((method) => ({
    ...SOLVERS[method],
    reads: total(method),
  }));
  totals.sort((a, b) => a.reads - b.reads);
  return {
    n,
    nodes,
    costs,
    totals,
    mostReads: totals.at(-1).reads,
    strokes: treeStrokes(nodes, n),
  };
}

/** Every race lasts about as long, whatever its n. Reduced motion gets a picture a second. */
function pace({ mostReads }) {
  const frameMs = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1000 : 50;
  const stride = Math.ceil((mostReads * frameMs) / DURATION_MS);
  return { stride, delay: (DURATION_MS * stride) / mostReads };
}

function commentary({ nodes, totals }, clock) {
  const done = totals.filter(({ reads }) => reads <= clock);
  const named = ({ name }) => `the ${name.toLowerCase()} solver`;
  if (done.length === 0) return "At each tick of the clock, each solver makes one read.";
  if (done.length < totals.length) {
    const spent = `After ${written(done.at(-1).reads)} reads`;
    return `${spent}, ${named(done.at(-1))} has visited all ${written(nodes.length)} nodes.`;
  }
  const [first, second, third] = totals;
  const times = ({ reads }) => `${(reads / first.reads).toFixed(1)} times`;
  const comparison = `${named(second)} read ${times(second)} as much as ${named(first)}`;
  return `One tree, three costs: ${comparison}, and ${named(third)} ${times(third)}.`;
}

export function render({ model, el }) {
  const { courses, firstSize } = model.get("_recording");
  let course = null;
  const status = statusLine();
  const lanes = Object.entries(SOLVERS).map(([method, { name, unit }]) =>
    laneView(method, name, unit),
  );
  const playback = new Playback({
    label: "Clock",
    status,
    draw,
    caption: (clock) => `Tick ${written(clock)}`,
    pace: () => pace(course),
  });

  function draw(clock) {
    for (const lane of lanes) lane.draw(course, clock);
    setText(status, commentary(course, clock));
  }

  function load(n) {
    course = unpackCourse(courses[n], n);
    for (const lane of lanes) lane.load(course);
    playback.load(course.mostReads);
  }

  const size = sizeSlider(courses, firstSize, load);
  const { playButton, resetButton, scrubber } = playback;
  const track = html("div", { class: "nq-race-lanes" }, ...lanes.map((lane) => lane.element));
  el.append(controls(playButton, resetButton, size.element, scrubber.element), status, track);
  listenForKeys(el, playback);
  load(firstSize);
  return () => playback.pause();
}
