// All the panels that one run has something to show in.

import { box } from "./boxes.js";
import { codeView } from "./code.js";
import { figureView, stateView } from "./figure.js";
import { outputView } from "./output.js";
import { stackView } from "./stack.js";
import { treeView } from "./tree.js";
import { variablesView } from "./variables.js";

function viewsOf(run, seek) {
  const hasTree = run.isNarrated || run.nodes.length > 1;
  const views = {
    board: run.board && figureView(run),
    state: run.isNarrated && stateView(run),
    variables: !run.isNarrated && variablesView(run),
    code: codeView(run),
    stack: (hasTree || run.calls.length > 1) && stackView(run),
    tree: hasTree && treeView(run, seek),
    output: (run.printed || run.returned) && outputView(run),
  };
  return Object.fromEntries(Object.entries(views).filter(([, view]) => view));
}

/** `tabs` names the panels that take turns on a phone. `seek(position)` moves the player. */
export function panelsView(run, seek) {
  const views = viewsOf(run, seek);
  const { board, state, variables, code, stack, tree, output } = views;
  const elements = (...some) => some.map((view) => view?.element);
  const search = stack ? box("search", elements(stack, tree)) : null;
  const element = box(
    "panels",
    box("figure", elements(board, state, variables)),
    box("program", code.element, search, output?.element),
  );
  if (state) element.style.setProperty("--shape", state.shape);
  const tabs = [
    [state?.tab, state],
    ["Code", code],
    ["Stack", stack],
    ["Tree", tree],
    ["Output", output],
  ].filter(([, view]) => view);

  function reveal() {
    for (const view of Object.values(views)) view.reveal?.();
  }

  /** `previous` is the step before, if the reader has just come from there. */
  function draw(step, previous) {
    for (const view of Object.values(views)) view.draw(step, previous);
    reveal(); // Last, since it measures the page.
  }

  return { element, draw, reveal, tabs: new Map(tabs.map(([name, view]) => [name, view.element])) };
}
