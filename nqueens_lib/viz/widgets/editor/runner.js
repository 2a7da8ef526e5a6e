// Run, Watch and Stop, with the place where the verdict and the player appear.

import { mountPlayer } from "../player/player.js";
import { button, html, PRIMARY, setAvailable } from "../shared/dom.js";
import { noticeCard, verdictCard } from "./cards.js";
import { callPython } from "./python.js";
import { resultArea } from "./result-area.js";

const CHANGED = "The code has changed since this run.";

/** Call a function of nqueens_lib/web/worker.py. */
export function askJudge(name, request, signal, report) {
  return callPython(
    `nqueens_lib.engine.hosts.page:${name}`,
    [JSON.stringify(request)],
    signal,
    report,
  );
}

/**
 * `task.request` tells Python what the code is for; without it, that is the exercise `task.name`.
 * `onResult(result, code)` hears of each verdict, and of the code behind it.
 * `judge(code, signal)` stands in for the page's Python, and then there is nothing to watch.
 * `show(result)` stands in for the card.
 */
export function runner(task, getCode, onResult, { judge, show = verdictCard } = {}) {
  const area = resultArea();
  const runButton = button("Run", run, PRIMARY);
  const watchButton = button("Watch", watch);
  const stopButton = button("Stop", () => job?.abort());
  let job;
  let judged; // The result on show, and its code.
  let player;

  function ask(name, source, more = {}) {
    const { earlier, ...exercise } = task.request?.() ?? { exercise: task.name };
    const request = earlier
      ? { task: name === "judge" ? "run cell" : "watch cell", source, options: { earlier } }
      : { task: name, source, ...exercise, options: more };
    return askJudge("run", request, job.signal, area.progress);
  }

  function setJob(next) {
    job = next;
    for (const each of [runButton, watchButton]) setAvailable(each, !job);
    setAvailable(stopButton, job);
  }

  async function asJob(work) {
    if (job) throw new Error("Wait for the run that is under way, or press Stop.");
    setJob(new AbortController());
    try {
      return await work();
    } finally {
      area.rest();
      setJob(null);
    }
  }

  function showFailure(headline, error) {
    judged = null;
    area.show(
      error.name === "AbortError" ? noticeCard("Stopped") : noticeCard(headline, error.message),
    );
  }

  async function run() {
    if (job) return;
    clear();
    const code = getCode();
    try {
      const result = await asJob(() => (judge ? judge(code, job.signal) : ask("judge", code)));
      judged = { result, code };
      showVerdict();
      onResult(result, code);
    } catch (error) {
      showFailure("Your code has not run", error);
    }
  }

  /** A verdict on other code must not pass for one on this. Its hint is still worth reading. */
  function showVerdict() {
    const { result, code } = judged;
    judged.isOutdated = code !== getCode();
    if (judged.isOutdated && result.passed) return area.show(noticeCard("Run it again", CHANGED));
    area.show(show(result));
    if (judged.isOutdated) area.status.prepend(html("p", { class: "nq-outdated" }, CHANGED));
    else if (result.call && !judge)
      area.status.querySelector(".nq-words")?.append(button("Watch it run", watch));
  }

  /** Resolve to a recording. A run that cannot be recorded says why, in a verdict's `symptom`. */
  async function record(code, call = null) {
    const result = await asJob(() => ask("watch", code, { call }));
    if (!result.steps) throw new Error(`${result.symptom} ${result.hint}`.trim());
    return result;
  }

  async function watch() {
    if (job) return;
    closePlayer();
    if (!judged) area.show();
    try {
      const recording = await record(getCode());
      const rerun = (call) => record(getCode(), call);
      player = mountPlayer(area.element, recording, { rerun, onClose: () => watchButton.focus() });
      player.element.scrollIntoView({ block: "nearest" });
      player.focus();
    } catch (error) {
      showFailure("There is nothing to watch", error);
    }
  }

  function closePlayer() {
    player?.remove();
    player = null;
  }

  /** Call this after each edit. */
  function outdate() {
    if (judged && judged.isOutdated !== (judged.code !== getCode())) showVerdict();
  }

  /** Take the last result away, and end the job that would bring another. */
  function clear() {
    job?.abort();
    judged = null;
    area.show();
    closePlayer();
  }

  setJob(null);
  const buttons = judge ? [runButton, stopButton] : [runButton, watchButton, stopButton];
  return { buttons, result: area.element, run, watch, outdate, clear };
}
