// Run, Try and Stop, with the place where their progress and results appear.

import { button, html } from "../dom.js";
import { noticeCard, verdictCard } from "./cards.js";
import { callPython } from "./python.js";

const JUDGE = "nqueens_lib.judging.browser";

function resultArea() {
  const status = html("div", { role: "status" });
  // These change many times a second, so they stay out of what a screen reader announces.
  const bar = html("progress", { "aria-label": "Progress" });
  const details = html("span");
  const meter = html("div", { class: "nq-meter", hidden: "" }, bar, details);

  function progress({ doing, detail = "", fraction }) {
    if (status.textContent !== doing)
      status.replaceChildren(html("p", { class: "nq-doing" }, doing));
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
    details.textContent = detail;
    meter.hidden = false;
  }

  function show(...cards) {
    status.replaceChildren(...cards);
    meter.hidden = true;
  }

  return { element: html("div", { class: "nq-result" }, status, meter), progress, show };
}

/** The call that Try makes, with a field for its arguments. */
function tryForm(task, onTry) {
  const raw = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const input = html("input", { value: task.example, "aria-label": "Arguments to try", ...raw });
  const submit = button("Try", () => {}, { type: "submit" });
  const call = html("label", { class: "nq-call" }, `${task.function}(`, input, ")");
  function onsubmit(event) {
    event.preventDefault();
    onTry(input.value);
  }
  return { element: html("form", { class: "nq-try", onsubmit }, submit, call), submit };
}

/** `onResult(result, code)` hears of each verdict and each try, and of the code behind it. */
export function runner(task, getCode, onResult) {
  const area = resultArea();
  const run = () => start(`${JUDGE}:run`, [], verdictCard);
  const runButton = button("Run", run, { class: "nq-button nq-primary" });
  const stopButton = button("Stop", () => job?.abort());
  const form = tryForm(task, (text) => start(`${JUDGE}:try_input`, [text], verdictCard));
  let job;

  function setJob(next) {
    job = next;
    // A button that is `disabled` would drop the keyboard's focus.
    for (const each of [runButton, form.submit]) each.setAttribute("aria-disabled", Boolean(job));
    stopButton.setAttribute("aria-disabled", !job);
  }

  async function start(method, more, toCard) {
    if (job) return;
    setJob(new AbortController());
    const { signal } = job;
    const code = getCode();
    try {
      const result = await callPython(method, [code, task.name, ...more], signal, area.progress);
      area.show(toCard(result));
      onResult(result, code);
    } catch (error) {
      if (signal.aborted) area.show(noticeCard("Stopped"));
      else area.show(noticeCard("Your code has not run", error.message));
    }
    setJob(null);
  }

  /** Take the last result away, and end the job that would bring another. */
  function clear() {
    job?.abort();
    area.show();
  }

  setJob(null);
  return { buttons: [runButton, stopButton], form: form.element, result: area.element, run, clear };
}
