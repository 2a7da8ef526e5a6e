// One solver's lane: its board, its copy of the tree, and its bill.

import { pathTo } from "../player/nodes.js";
import { tally } from "../player/playback.js";
import { boardView } from "../shared/board-view.js";
import { html, svg } from "../shared/dom.js";
import { written } from "../shared/prose.js";

const SIDE = 1000;

function point({ across, board }, n) {
  return `${(SIDE * across).toFixed(1)} ${((SIDE * board.length) / n).toFixed()}`;
}

/** The path data of each node's edge, and of its dot if it is a solution. */
export function treeStrokes(nodes, n) {
  return {
    edges: nodes.map((node) => (node.parent ? `M${point(node.parent, n)}L${point(node, n)}` : "")),
    dots: nodes.map((node) => (node.depth === n ? `M${point(node, n)}h0` : "")),
  };
}

/** A solver stands at the first node that it has not yet paid for in full. */
function progress(costs, clock) {
  let reads = 0;
  for (const [index, cost] of costs.entries()) {
    reads += cost;
    if (reads > clock || clock === 0) return { index, reads: clock, isDone: false };
  }
  return { index: costs.length - 1, reads, isDone: true };
}

export function laneView(method, name, unit) {
  const board = boardView();
  const layer = (part) => svg("path", { class: `nq-race-${part}` });
  const [whole, walked, path, found] = ["whole", "walked", "path", "found"].map(layer);
  const frame = {
    viewBox: `0 0 ${SIDE} ${SIDE}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  const bar = html("div");
  const counts = tally(["nodes", "solutions"]);
  const bill = html("b", { "data-count": "reads" });
  const rate = html("p", { class: "nq-race-rate" });
  const element = html(
    "div",
    { class: "nq-race-lane", role: "group", "aria-label": `${name} solver`, "data-method": method },
    html("p", { class: "nq-race-name" }, name, html("span", {}, " solver")),
    board.element,
    svg("svg", { class: "nq-race-tree", ...frame }, whole, walked, path, found),
    counts.element,
    html("div", { class: "nq-race-bar" }, bar),
    html("p", { class: "nq-race-bill" }, bill, ` ${unit} read`),
    rate,
  );

  function load({ strokes, nodes }) {
    element.style.setProperty("--twig", Math.min(1.6, 14 / Math.sqrt(nodes.length)));
    whole.setAttribute("d", strokes.edges.join(""));
  }

  function draw({ n, nodes, strokes, costs, mostReads }, clock) {
    const { index, reads, isDone } = progress(costs[method], clock);
    const visited = nodes.slice(0, index + 1);
    const solved = visited.filter((node) => node.depth === n);
    const shown = isDone ? solved.at(-1) : nodes[index];
    const queens = shown.board.map((col, row) => ({ row, col }));
    const tints = isDone
      ? queens.map((queen) => ({ ...queen, tone: "highlight", opacity: 0.75 }))
      : [];
    const description = `${name} solver: ${isDone ? "its last solution" : `${queens.length} of ${n} queens placed`}`;
    board.draw({ n, numbered: false, queens, tints, description });
    whole.setAttribute("visibility", clock > 0 ? "visible" : "hidden");
    walked.setAttribute("d", strokes.edges.slice(0, index + 1).join(""));
    found.setAttribute("d", strokes.dots.slice(0, index + 1).join(""));
    const trail = isDone ? [] : pathTo(shown);
    path.setAttribute("d", trail.map((node) => strokes.edges[node.number]).join(""));
    counts.show({ nodes: visited.length, solutions: solved.length });
    bar.style.width = `${(100 * reads) / mostReads}%`;
    bill.textContent = written(reads);
    rate.textContent = isDone ? `${(reads / nodes.length).toFixed(1)} per node` : "";
    element.classList.toggle("nq-done", isDone);
  }

  return { element, load, draw };
}
