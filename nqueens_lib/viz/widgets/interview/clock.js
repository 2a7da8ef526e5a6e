// The interview's clock. It shows the time since a stored moment, so a reload cannot disturb it.

import { html, setText } from "../shared/dom.js";

/** 754 seconds are "12:34". */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function clock(minutes) {
  const digits = html("span", { role: "timer", "aria-label": "Time left" });
  const notice = html("span", { "aria-live": "polite" });
  const element = html("div", { class: "nq-clock" }, digits, notice);

  function show(secondsSpent, isRunning) {
    const left = minutes * 60 - secondsSpent;
    const text = left <= 0 && isRunning ? "Time is up. Finish when you are ready." : "";
    digits.textContent = minutesAndSeconds(Math.max(0, left));
    setText(notice, text);
    element.classList.toggle("nq-late", left <= 0);
  }

  return { element, show };
}
