// What appears under the editor: a verdict, or a notice from the page itself.

import { html } from "../dom.js";
import { prose } from "../prose.js";

/** `card` comes from nqueens_lib/judging/card.py, which has escaped every text in it. */
export function verdictCard({ card }) {
  const holder = html("template");
  holder.innerHTML = card;
  return holder.content;
}

export function noticeCard(headline, text) {
  const words = [html("p", { class: "nq-headline" }, headline), text && html("p", {}, prose(text))];
  return html("div", { class: "nq-card" }, html("div", { class: "nq-words" }, words));
}
