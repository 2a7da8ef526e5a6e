// The boxes that the player is made of.

import { html } from "../shared/dom.js";

const CONTEXT_PX = 20;

export function box(name, ...children) {
  return html("div", { class: `nq-player-${name}` }, ...children);
}

/** A panel that scrolls by itself to what matters. Only the panel may move, and never the page. */
export function scrollBox(label, className = "") {
  const attributes = { role: "group", "aria-label": label, tabindex: 0 };
  const element = html("div", { class: `nq-scroll ${className}`, ...attributes });

  function reveal(selector) {
    const item = element.querySelector(selector);
    if (!item) return;
    const spare = Math.max(0, element.clientHeight - item.offsetHeight);
    const above = item.offsetTop - element.scrollTop;
    const context = Math.min(CONTEXT_PX, spare / 4);
    if (above < context || above > spare - context) element.scrollTop = item.offsetTop - spare / 2;
  }

  return { element, reveal };
}

/** A scroll box under its title. `element` is the whole, and `body` the box. */
export function titledBox(name, title, ...asides) {
  const { element: body, reveal } = scrollBox(title);
  const heading = html("div", { class: "nq-heading" }, html("b", {}, title), asides);
  return { element: box(name, heading, body), body, reveal };
}
