// What appears under the editor: a verdict, or a notice from the page itself.

import { html } from "../shared/dom.js";
import { prose } from "../shared/prose.js";

const TAGS =
  "div, p, span, strong, code, pre, dl, dt, dd, details, summary, figure, figcaption, " +
  "svg, g, path, rect, circle, text";

/**
 * `card` comes from nqueens_lib/judging/card.py, which escapes every text. But it is made in the
 * Python that has just run somebody's code, so only plain markup is let into the page.
 */
export function verdictCard({ card }) {
  const holder = html("template");
  holder.innerHTML = card;
  for (const element of holder.content.querySelectorAll("*")) {
    if (!element.matches(TAGS)) element.remove();
    for (const { name, value } of [...element.attributes])
      if (name.startsWith("on") || (name === "style" && !/^width: [\d.]+%$/.test(value)))
        element.removeAttribute(name);
  }
  return holder.content;
}

export function noticeCard(headline, text) {
  const words = [html("p", { class: "nq-headline" }, headline), text && html("p", {}, prose(text))];
  return html("div", { class: "nq-card" }, html("div", { class: "nq-words" }, words));
}
