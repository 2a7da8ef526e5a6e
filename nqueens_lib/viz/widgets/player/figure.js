// The board. Below it, a narrated solver's own state has its columns in line with the board's.

import { boardView, labelMargin } from "../shared/board-view.js";
import { svg } from "../shared/dom.js";
import { bits } from "./bits.js";
import { box } from "./boxes.js";
import { BOARD, GUTTER, PANEL_HEIGHT } from "./cells.js";
import { flags } from "./flags.js";
import { rays } from "./rays.js";
import { queensScene, sudokuScene } from "./scene.js";

const PANELS = { scan: rays, diagonals: flags, bitmask: bits };
const HEADROOM = 10;

const widthOf = (panel) => BOARD + 2 * GUTTER + (panel.overhang ?? 0);

/** The row numbers take a share of the board's element that depends on n. */
function alignWith(panel, element, n) {
  const numbers = (BOARD * labelMargin(n)) / n;
  const share = (units) => `${(100 * units) / widthOf(panel)}%`;
  element.style.width = share(BOARD + numbers);
  element.style.margin = `${share(Math.max(0, HEADROOM - numbers))} 0 0 ${share(GUTTER - numbers)}`;
}

export function figureView(run) {
  const { n } = run;
  const panel = PANELS[run.method];
  const clues = run.step(0).grid;
  const board = boardView();
  if (panel) alignWith(panel, board.element, n);

  function draw(step) {
    if (run.board === "sudoku") board.draw(sudokuScene(step, n, clues));
    else board.draw(queensScene(step, n, panel?.onBoard(step, n)));
  }

  return { element: box("board", board.element), draw };
}

/** `shape` is the width of the board and the panel together, over their height. */
export function stateView({ method, n }) {
  const panel = PANELS[method];
  const viewBox = `${-GUTTER} 0 ${widthOf(panel)} ${PANEL_HEIGHT}`;
  const picture = svg("svg", { role: "img", viewBox });

  function draw(step, previous) {
    picture.replaceChildren(...panel.shapes(step, n, previous));
    picture.setAttribute("aria-label", panel.describe(step, n));
  }

  const element = box("state", picture);
  const shape = widthOf(panel) / (HEADROOM + BOARD + PANEL_HEIGHT);
  return { element, draw, tab: panel.tab, shape };
}
