// The tree of calls as it grows. A click on a node goes to the step at which it appeared.

import { html, svg } from "../shared/dom.js";
import { plural } from "../shared/prose.js";
import { box } from "./boxes.js";
import { icon } from "./replay/controls.js";
import { treeWindow } from "./tree-window.js";

const REACH_PX = 28; // A finger need not hit a small mark exactly.

const GLYPHS = {
  solution: () => icon("star").firstChild,
  "dead-end": () => svg("path", { d: "M4.5 4.5l7 7m0-7l-7 7" }),
  folded: () => svg("path", { d: "M8 3l5 10H3z" }),
  left: () => svg("circle", { cx: 8, cy: 8, r: 3 }),
  path: () => svg("circle", { cx: 8, cy: 8, r: 5 }),
};

/** A node does not give away how it ends before it has ended so. */
function kindOf(node, step, { tree }, isOnPath) {
  const end = tree.ends[node.number];
  const endsNow = node.number === step.node && step.action === end;
  if (end && (endsNow || step.index >= tree.last[node.number])) return end;
  return isOnPath ? "path" : "left";
}

function glyph(kind, isCurrent = false) {
  const halo = isCurrent ? svg("circle", { class: "nq-halo", cx: 8, cy: 8, r: 10 }) : null;
  const place = { viewBox: "0 0 16 16", x: "-.5em", y: "-.5em", width: "1em", height: "1em" };
  return svg("svg", place, halo, svg("g", { "data-kind": kind }, GLYPHS[kind]()));
}

/** Positions are percentages, so that the tree fills any box without stretching its marks. */
function looks({ path, places, isCrowded }, step, run) {
  const x = (node) => `${100 * places.get(node).x}%`;
  const y = (node) => `${100 * places.get(node).y}%`;
  const isOnPath = (node) => path[node.depth] === node;
  const nodes = [...places.keys()];
  const joined = nodes.filter((node) => places.has(node.parent));
  return {
    edges: joined.map((node) => ({
      x1: x(node.parent),
      y1: y(node.parent),
      x2: x(node),
      y2: y(node),
      class: isOnPath(node) ? "nq-on-path" : null,
    })),
    marks: nodes.map((node) => ({
      place: { x: x(node), y: y(node), "data-node": node.number },
      kind: places.get(node).isFolded ? "folded" : kindOf(node, step, run, isOnPath(node)),
      isCurrent: node.number === step.node,
      label: isCrowded ? "" : run.tree.labels[node.number],
      call: run.calls[run.tree.calls[node.number]]?.[0],
    })),
  };
}

function mark({ place, kind, isCurrent, label, call }) {
  const beside = label ? svg("text", { x: isCurrent ? "1.2em" : ".8em" }, label) : null;
  return svg("svg", place, svg("title", {}, call), glyph(kind, isCurrent), beside);
}

/** A group that rebuilds only the shapes whose look has changed, which at most steps is few. */
function layer(build) {
  const element = svg("g");
  let drawn = [];
  function draw(items) {
    const wanted = items.map((item) => JSON.stringify(item));
    const shapes = [...element.children];
    for (const shape of shapes.slice(items.length)) shape.remove();
    items.forEach((item, index) => {
      if (index >= shapes.length) element.append(build(item));
      else if (wanted[index] !== drawn[index]) shapes[index].replaceWith(build(item));
    });
    drawn = wanted;
  }
  return { element, draw };
}

function key(kind, name) {
  const centered = svg("svg", { x: "50%", y: "50%" }, glyph(kind));
  return html("span", {}, svg("svg", { "aria-hidden": "true" }, centered), name);
}

function nearest(places, area, { clientX, clientY }) {
  const away = ({ x, y }) =>
    Math.hypot(area.left + x * area.width - clientX, area.top + y * area.height - clientY);
  const near = [...places].filter(([, place]) => away(place) < REACH_PX);
  return near.sort(([, a], [, b]) => away(a) - away(b))[0]?.[0];
}

/** `seek(position)` moves the player. With the keys, Up is the caller and Down the next node. */
export function treeView(run, seek) {
  const edges = layer((attributes) => svg("line", attributes));
  const marks = layer(mark);
  const picture = svg("svg", { role: "img", tabindex: 0 }, edges.element, marks.element);
  const heading = html("div", { class: "nq-heading" });
  const goTo = (node) => node && seek(run.tree.first[node.number]);
  const hasDeadEnds = run.tree.ends.includes("dead-end");
  let view = null;

  function draw(step) {
    view = { ...treeWindow(run.nodes, step), next: run.nodes[step.nodes] };
    heading.replaceChildren(
      html("b", {}, view.isWhole ? "Search tree" : "Tree, in part"),
      hasDeadEnds ? key("dead-end", "dead end") : "",
      view.isWhole ? key("solution", run.board ? "solution" : "result") : key("folded", "searched"),
    );
    picture.classList.toggle("nq-crowded", view.isCrowded);
    const keys = "The up arrow goes to the caller, and the down arrow to the next node.";
    picture.setAttribute(
      "aria-label",
      `The search tree: ${plural(step.nodes, "node")} so far. ${keys}`,
    );
    const wanted = looks(view, step, run);
    edges.draw(wanted.edges);
    marks.draw(wanted.marks);
  }

  function onkeydown(event) {
    const targets = { ArrowUp: view.path.at(-2), ArrowDown: view.next };
    if (!(event.key in targets)) return;
    event.preventDefault();
    goTo(targets[event.key]);
  }

  const onclick = (event) => goTo(nearest(view.places, body.getBoundingClientRect(), event));
  const body = html("div", { class: "nq-tree", onclick, onkeydown }, picture);
  return { element: box("tree", heading, body), draw };
}
