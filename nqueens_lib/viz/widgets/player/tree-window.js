// Which nodes of the tree are on show, and where. A small tree is shown whole. Of a large one, the
// largest branch around the current node that fits is shown whole, below the path that leads to it.

import { pathTo, spread } from "./replay/tree.js";

const MOST_NODES = 220;
const MOST_LEVELS = 12;
const LEVELS_ABOVE = 3; // What a branch leaves for its path, in a tree that is too deep to fit.
const MOST_FOLDED = 8;
const SPINE = 0.75;
const CROWD = 10; // With more leaves than this, the marks shrink and lose their labels.

function fits({ size, height, depth }) {
  return size <= MOST_NODES && height + Math.min(depth, LEVELS_ABOVE) < MOST_LEVELS;
}

/** The path runs straight down, and the branches that it has left fan out to its left, folded. */
function addSpine(places, spine, across, appeared) {
  for (const node of spine) places.set(node, across);
  for (const { children } of spine) {
    const left = children.filter((child) => child.number < appeared && !places.has(child));
    const newest = left.slice(-MOST_FOLDED);
    const gap = across / Math.max(4, newest.length + 1);
    for (const [index, child] of newest.entries()) {
      places.set(child, across - gap * (newest.length - index));
    }
  }
}

/**
 * Return the `path` to the current node, and `places`, which maps each node on show to its `x` and
 * `y`, from 0 to 1. A node `isFolded` if it has children that are left out.
 */
export function treeWindow(nodes, step) {
  const path = pathTo(nodes[step.node]);
  const top = path.find(fits);
  const branch = top ? spread(top) : new Map();
  const lowest = top ? top.depth + top.height : path.length;
  const levels = Math.min(nodes[0].height + 1, MOST_LEVELS);
  const highest = Math.max(0, lowest + 1 - Math.max(levels, top ? 0 : MOST_LEVELS));

  const across = new Map([...branch].filter(([node]) => node.number < step.nodes));
  addSpine(across, path.slice(highest, top?.depth), branch.get(top) ?? SPINE, step.nodes);
  const places = new Map();
  for (const [node, x] of across) {
    const isFolded = node.size > 1 && !branch.has(node) && path[node.depth] !== node;
    places.set(node, { x, y: (node.depth - highest + 0.5) / levels, isFolded });
  }
  const leaves = [...branch.keys()].filter((node) => node.size === 1).length;
  return { path, places, isWhole: top === nodes[0], isCrowded: leaves > CROWD };
}
