// The place under the buttons where a run's progress and its result appear.

import { html, setText } from "../shared/dom.js";

export function resultArea() {
  const status = html("div", { role: "status" });
  const doingLine = html("p", { class: "nq-doing" });
  // These change many times a second, so they stay out of what a screen reader announces.
  const bar = html("progress", { "aria-label": "Progress" });
  const details = html("span");
  const meter = html("div", { class: "nq-meter", hidden: "" }, bar, details);

  function progress({ doing, detail = "", fraction }) {
    setText(doingLine, doing);
    if (!doingLine.isConnected) status.append(doingLine);
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
    details.textContent = detail;
    meter.hidden = false;
  }

  function rest() {
    doingLine.remove();
    meter.hidden = true;
  }

  function show(...cards) {
    status.replaceChildren(...cards);
    rest();
  }

  const element = html("div", { class: "nq-result" }, status, meter);
  return { element, status, progress, rest, show };
}
