// A recorded tree, as nodes that know their kin, and its layout.

/**
 * Link nodes, given each one's parent, which comes before it. A node has its `number`, `parent`,
 * `children` and `depth`, and the `size` and `height` of the branch that starts at it.
 */
export function linkNodes(parents) {
  const nodes = [];
  for (const [number, above] of parents.entries()) {
    const parent = nodes[above] ?? null;
    const depth = parent ? parent.depth + 1 : 0;
    nodes.push({ number, parent, children: [], depth, size: 1, height: 0 });
    parent?.children.push(nodes[number]);
  }
  for (const { parent, size, height } of nodes.slice(1).reverse()) {
    parent.size += size;
    parent.height = Math.max(parent.height, height + 1);
  }
  return nodes;
}

/** Map each node of a branch to its place across, from 0 to 1. The leaves are evenly spaced. */
export function spread(top) {
  const places = new Map();
  let leaves = 0;
  function place(node) {
    places.set(node, null); // A parent comes before its children in the map too.
    const below = node.children.map(place);
    places.set(node, below.length ? (below[0] + below.at(-1)) / 2 : leaves++ + 0.5);
    return places.get(node);
  }
  place(top);
  return new Map([...places].map(([node, across]) => [node, across / leaves]));
}

/** The nodes from the root down to `node`. */
export function pathTo(node) {
  const path = [];
  for (let each = node; each; each = each.parent) path.push(each);
  return path.reverse();
}
