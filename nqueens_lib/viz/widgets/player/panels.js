// The panels of one run. Those that the screen has no room for take turns under tabs.

import { boardView, labelMargin } from "../shared/board-view.js";
import { button, html, keyedList, setText } from "../shared/dom.js";
import { prose, written } from "../shared/prose.js";
import { codeView } from "./code.js";
import { stateView } from "./solver-state.js";
import { treeView } from "./tree.js";

const OUTERMOST = 3;
const INNERMOST = 60;
const MOST_BARS = 30;
const CONTEXT_PX = 20;
const IN_HAND = "[aria-current], .nq-changed";

function scrollBox(name, label, ...children) {
  const attributes = { role: "group", "aria-label": label, tabindex: 0 };
  return html("div", { class: `nq-scroll nq-player-${name}`, ...attributes }, ...children);
}

/** Scroll a panel to what the step is about. Only the panel may move, and never the page. */
function reveal(element) {
  const item = element.querySelector(IN_HAND);
  if (!item?.offsetHeight) return;
  const spare = Math.max(0, element.clientHeight - item.offsetHeight);
  const above = item.offsetTop - element.scrollTop;
  const context = Math.min(CONTEXT_PX, spare / 4);
  if (above < context || above > spare - context) element.scrollTop = item.offsetTop - spare / 2;
}

/** Python has decided every shape. docs/watch.md lists their kinds. */
function pictureView({ picture: { rows, cols, ground, box, shapes, always } }) {
  const board = boardView();

  function draw({ drawing, alt }) {
    const scene = { tints: [], lines: [], marks: [], queens: [], notes: [] };
    for (const index of [...always, ...drawing]) {
      const [kind, row, col, tone, extra] = shapes[index];
      const item = { row, col, tone };
      if (kind === "tint") scene.tints.push({ ...item, opacity: extra ?? undefined });
      else if (kind === "note") scene.notes.push({ ...item, text: extra, size: 0.62 });
      else if (kind === "queen" || kind === "ghost")
        scene.queens.push({ ...item, ghost: kind === "ghost" });
      else if (kind === "line" || kind === "dashed")
        scene.lines.push({ from: [row, col], to: extra, tone, dashed: kind === "dashed" });
      else scene.marks.push({ ...item, shape: kind });
    }
    board.draw({ rows, cols, ruled: ground === "ruled", box, description: alt, ...scene });
  }

  return { element: html("div", { class: "nq-player-board" }, board.element), draw };
}

/** The lowest bit is on the left, where column 0 is. A bar marks the edge of the board. */
function bitCells(bits) {
  const [within, beyond = ""] = bits.split("|");
  const cells = (digits, looks) =>
    [...digits].map((bit) => html("span", { "data-bit": bit, class: looks }, bit));
  const label = `Bits from the lowest: ${within}${beyond && `, and beyond the edge ${beyond}`}`;
  const attributes = { class: "nq-bits", role: "img", "aria-label": label, title: label };
  return html("span", attributes, cells(within), cells(beyond, "nq-beyond"));
}

/** Values wrap between the rows of a list of lists, and calls between their arguments. */
function phrases(text, between) {
  return text.split(between).map((piece) => html("span", { class: "nq-phrase" }, piece));
}

function variablesView({ variables }) {
  function row([name, text, bits, isChanged]) {
    const value = html("span", {}, phrases(text, /(?<=[\])}], )/));
    const looks = { "data-name": name, class: isChanged ? "nq-changed" : null };
    return html("div", looks, html("dt", {}, name), html("dd", {}, bits && bitCells(bits), value));
  }
  const lists = [html("dl"), html("dl")];
  const [showLocals, showOuter] = lists.map((list) => keyedList(list, row));

  function draw({ locals, outer, changed }) {
    const marked = (at) => [...variables[at], changed.includes(variables[at][0])];
    showLocals(locals.map(marked));
    showOuter(outer.map(marked));
  }

  const key = variables.some(([, , bits]) => bits) ? html("span", {}, "lowest bit first") : null;
  return { element: scrollBox("variables", "Variables", lists), key, draw };
}

/** The outermost call is at the top, as in the tree. Of a runaway recursion, the middle is left out. */
function stackView(run) {
  const list = html("ol");
  const show = keyedList(list, ([, call, isRunning]) =>
    html("li", { "aria-current": isRunning ? "true" : null }, phrases(call, /(?<=, )(?=\w+=)/)),
  );

  function draw(step) {
    const calls = run.stack(step.stack);
    const omitted = calls.length - OUTERMOST - INNERMOST;
    if (omitted > 1) calls.splice(OUTERMOST, omitted, `… ${written(omitted)} more calls`);
    show(calls.map((call, depth) => [depth, call, depth === calls.length - 1]));
  }

  return { element: scrollBox("stack", "Call stack", list), draw };
}

/** Where the work goes: the calls at each depth, and those that are made again and again. */
function costView({ cost: { by_depth: counts, repeated, sentence }, nodes }, seek) {
  const together = Math.ceil(counts.length / MOST_BARS);
  const bars = [];
  for (let depth = 0; depth < counts.length; depth += together) {
    const some = counts.slice(depth, depth + together);
    const name = some.length > 1 ? `${depth}–${depth + some.length - 1}` : `${depth}`;
    bars.push([name, some.reduce((sum, count) => sum + count)]);
  }
  const most = Math.max(...bars.map(([, count]) => count));
  const bar = ([name, count]) => [
    html("span", {}, `depth ${name}`),
    html("span", { class: "nq-bar", style: `width: ${(100 * count) / most}%` }),
    html("span", {}, written(count)),
  ];
  const repeat = ({ call, times, node }) => {
    const text = [html("samp", {}, call), ` ${written(times)} times`];
    return html("li", {}, nodes[node] ? stepLink(text, () => seek(nodes[node].first)) : text);
  };
  const element = scrollBox(
    "cost",
    "Calls by depth",
    sentence ? html("p", {}, prose(sentence)) : null,
    html("ul", {}, repeated.map(repeat)),
    html("div", { class: "nq-bars" }, bars.flatMap(bar)),
  );
  return { element };
}

function stepLink(text, onclick) {
  return button(text, onclick, { class: "nq-link" });
}

/** What the call returns in the end, what has been printed so far, and facts that blame nothing. */
function outputView({ printed, returned, observations = [] }, seek) {
  const characters = [...printed]; // Python counts an emoji as one character, and JavaScript as two.
  const soFar = html("samp", { class: "nq-printed-so-far" });
  const link = ({ step, text }) => stepLink(prose(text), () => seek(step));
  const part = (title, content) => [html("b", {}, title), content];
  const element = scrollBox(
    "output",
    "Output",
    returned ? part("Returns in the end", html("samp", {}, returned)) : null,
    observations.length ? part("Worth a look", link(observations[0])) : null,
    printed ? part("Printed so far", soFar) : null,
  );

  function draw(step) {
    if (!printed) return;
    setText(soFar, characters.slice(0, step.printed).join(""));
    element.scrollTop = element.scrollHeight;
  }

  return { element, draw };
}

function viewsOf(run, seek) {
  const hasTree = run.isNarrated || run.nodes.length > 1;
  const hasOutput = run.printed || run.returned || run.observations?.length;
  const views = {
    board: run.picture && { title: "Board", ...pictureView(run) },
    state: run.isNarrated && stateView(run),
    code: { title: "Code", ...codeView(run) },
    variables: !run.isNarrated && { title: "Variables", ...variablesView(run) },
    tree: hasTree && { title: "Tree", ...treeView(run, seek) },
    stack: (hasTree || run.calls.length > 1) && { title: "Stack", ...stackView(run) },
    cost: run.cost && hasTree && { title: "Calls", ...costView(run, seek) },
    output: hasOutput && { title: "Output", ...outputView(run, seek) },
  };
  return Object.entries(views).flatMap(([name, view]) => (view ? [{ name, ...view }] : []));
}

/** The panels that stay in view on a screen that is "wide", "upright" or "sideways". */
function stays(screen, main) {
  if (screen === "wide") return ["board", "state", "code", "variables", "tree"];
  return screen === "upright" && main === "board" ? ["board", "variables"] : [main];
}

/** `seek(position)` moves the player. Call `arrange(screen)` before the first `draw`. */
export function panelsView(run, seek) {
  const views = viewsOf(run, seek);
  const main = ["board", "tree", "variables"].find((name) => views.some((v) => v.name === name));
  const element = html("div", { class: "nq-player-panels", "data-main": main });
  element.dataset.has = views.map(({ name }) => name).join(" ");
  if (run.isNarrated) element.style.setProperty("--numbers", (100 * labelMargin(run.n)) / run.n);
  const noteworthy = run.observations?.length ? "output" : run.cost?.sentence && "cost";
  let [fixed, open, step] = [[], views.find(({ name }) => name === noteworthy), null];

  function panel({ name, title, key, element: body }) {
    const isPlain = ["board", "state", "code"].includes(name);
    const heading = isPlain
      ? null
      : html("div", { class: "nq-heading" }, html("b", {}, title), key);
    return html("div", { "data-panel": name, style: `--area: ${name}` }, heading, body);
  }

  function deck(rest) {
    const tabs = rest.map((view) => button(view.title, () => choose(view), { class: "nq-tab" }));
    const bar = html("div", { class: "nq-heading", role: "group", "aria-label": "Panels" }, tabs);
    const holder = html("div", { "data-panel": "tabs", style: "--area: tabs" }, bar, html("div"));
    function choose(view) {
      open = view;
      rest.forEach((each, index) => {
        tabs[index].setAttribute("aria-pressed", each === open);
      });
      holder.lastChild.replaceWith(open.element);
      if (step) draw(step);
    }
    choose(rest.includes(open) ? open : rest[0]);
    return holder;
  }

  function arrange(screen) {
    fixed = views.filter(({ name }) => stays(screen, main).includes(name));
    const rest = views.filter((view) => !fixed.includes(view));
    element.replaceChildren(...fixed.map(panel), rest.length ? deck(rest) : "");
    if (step) draw(step);
  }

  /** `previous` is the step before, if the reader has just come from there. */
  function draw(newStep, previous) {
    step = newStep;
    const inView = views.filter((view) => view === open || fixed.includes(view));
    for (const view of inView) view.draw?.(step, previous);
    for (const view of inView) reveal(view.element); // Last, since it measures the page.
  }

  return { element, arrange, draw, board: views[0].element.querySelector(".nq-board") };
}
