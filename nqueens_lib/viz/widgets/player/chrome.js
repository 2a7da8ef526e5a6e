// The player's outer controls: speed, full screen, and the tabs of a narrow screen.

import { button, html, slider } from "../shared/dom.js";
import { iconButton, relabel } from "./replay/controls.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32];
const USUAL_DELAY_MS = 1200;

export function speedControl() {
  const text = (index) => `Speed ${SPEEDS[index]}×`;
  const limits = { min: 0, max: SPEEDS.length - 1, value: SPEEDS.indexOf(1) };
  const { element, input } = slider({ label: "Speed", ...limits, text, onInput() {} });
  element.classList.add("nq-speed");
  return { element, delay: () => USUAL_DELAY_MS / SPEEDS[input.valueAsNumber] };
}

export function fullScreenButton(root) {
  const isFull = () => root.matches(":fullscreen");
  const flip = () => (isFull() ? document.exitFullscreen() : root.requestFullscreen());
  const element = iconButton("expand", "Full screen", flip);
  element.hidden = !document.fullscreenEnabled; // An iPhone grants it only to video.
  root.addEventListener("fullscreenchange", () => {
    relabel(element, "expand", isFull() ? "Leave full screen" : "Full screen");
  });
  return element;
}

/** One button for each panel that takes turns. Only a narrow screen shows them and obeys them. */
export function panelTabs(onChoose) {
  const element = html("div", { class: "nq-player-tabs", role: "group", "aria-label": "Panels" });
  let panels = new Map();
  let open = null;

  function choose(chosen) {
    open = chosen;
    for (const tab of element.children) tab.setAttribute("aria-pressed", tab.textContent === open);
    for (const [name, panel] of panels) panel.dataset.tab = name === open ? "open" : "closed";
  }

  function tab(name) {
    return button(name, () => {
      choose(name);
      onChoose();
    });
  }

  /** Take a map from names to panels. The open tab stays open, if the new panels have it too. */
  function load(newPanels) {
    panels = newPanels;
    const names = [...panels.keys()];
    element.replaceChildren(...names.map(tab));
    element.hidden = names.length < 2;
    choose(panels.has(open) ? open : names[0]);
  }

  return { element, load };
}
