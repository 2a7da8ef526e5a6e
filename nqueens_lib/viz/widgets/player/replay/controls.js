// Controls that the player and the race share.

import { button, html, slider, svg } from "../../shared/dom.js";
import { written } from "../../shared/prose.js";

const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M10 3L2 8l8 5zM12 3h2v10h-2z",
  forward: "M6 3l8 5-8 5zM2 3h2v10H2z",
  reset: "M8 2a6 6 0 1 1-6 6h2a4 4 0 1 0 4-4v2.5L3.5 3 8-.5z",
  star: "M8 .8l2.1 4.9 5.3.5-4 3.5 1.2 5.2L8 12.2l-4.6 2.7 1.2-5.2-4-3.5 5.3-.5z",
  over: "M1 9a6.5 6.5 0 0 1 11.2-3.8L14 3.5V9H8.5l2.3-2.4A4.5 4.5 0 0 0 3 9zM7.5 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  link: "M7 4H4a4 4 0 0 0 0 8h3v-2H4a2 2 0 0 1 0-4h3zM9 4h3a4 4 0 0 1 0 8H9v-2h3a2 2 0 0 0 0-4H9zM4.5 7h7v2h-7z",
  close: "M3.4 2L8 6.6 12.6 2 14 3.4 9.4 8l4.6 4.6-1.4 1.4L8 9.4 3.4 14 2 12.6 6.6 8 2 3.4z",
  expand: "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
};

export function icon(name) {
  const attributes = { class: "nq-icon", viewBox: "0 0 16 16", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** A button with an icon. The style sheet decides whether there is room for its label too. */
export function iconButton(name, label, onclick) {
  const element = button([], onclick);
  relabel(element, name, label);
  return element;
}

export function relabel(element, name, label) {
  element.replaceChildren(icon(name), html("span", { class: "nq-label" }, label));
  element.setAttribute("aria-label", label);
  element.title = label;
  element.dataset.icon = name;
}

/** A slider over the keys of `bySize`. */
export function sizeSlider(bySize, value, onInput) {
  const sizes = Object.keys(bySize).map(Number);
  const limits = { min: Math.min(...sizes), max: Math.max(...sizes) };
  return slider({ label: "Choose n", ...limits, value, text: (n) => `n = ${n}`, onInput });
}

/** Running counts. `show` takes an object with a number for each name. */
export function tally(names) {
  const figures = names.map((name) => html("b", { "data-count": name }));
  const items = names.map((name, index) => html("div", {}, figures[index], html("span", {}, name)));
  function show(counts) {
    for (const figure of figures) {
      const name = figure.dataset.count;
      figure.textContent = written(counts[name]);
      figure.nextSibling.textContent = counts[name] === 1 ? name.slice(0, -1) : name;
    }
  }
  return { element: html("div", { class: "nq-counts" }, items), show };
}
