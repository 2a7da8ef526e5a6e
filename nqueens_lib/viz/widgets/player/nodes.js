// A recorded tree, as nodes that know their kin, and its layout.

/** Link nodes, given each one's parent, which comes before it. `size` counts a node's branch. */
export function linkNodes(parents) {
  const nodes = [];
  for (const [number, above] of parents.entries()) {
    const parent = number > 0 ? nodes[above] : null;
    nodes.push({ number, parent, children: [], depth: parent ? parent.depth + 1 : 0, size: 1 });
    parent?.children.push(nodes[number]);
  }
  for (const { parent, size } of nodes.slice(1).reverse()) parent.size += size;
  return nodes;
}

/**
 * Give each branch a stretch of its own, from `left` to `left + span`, with its top node at `x`.
 * Stretches do not overlap, so a view can skip a branch by one test. A folded node has no
 * children on show. `widthOf(node)` is the room that one node needs.
 */
export function layOut(nodes, widthOf) {
  const spanBelow = (node) => shownChildren(node).reduce((sum, child) => sum + child.span, 0);
  const upward = [...nodes].reverse();
  for (const node of upward) node.span = Math.max(widthOf(node), spanBelow(node));
  nodes[0].left = 0;
  for (const node of nodes) {
    let left = node.left + (node.span - spanBelow(node)) / 2;
    for (const child of node.children) {
      child.left = left;
      left += child.span;
    }
  }
  for (const node of upward) {
    const below = shownChildren(node);
    node.x = below.length ? (below[0].x + below.at(-1).x) / 2 : node.left + node.span / 2;
  }
}

export function shownChildren(node) {
  return node.isFolded ? [] : node.children;
}

/** The nodes from the root down to `node`. */
export function pathTo(node) {
  const path = [];
  for (let each = node; each; each = each.parent) path.push(each);
  return path.reverse();
}
