// The player. It replays a run that Python recorded, of a learner's code or of one of the book's
// solvers, and keeps every panel on the same step.

import { html, statusLine } from "../shared/dom.js";
import { prose, written } from "../shared/prose.js";
import { callBox } from "./arguments.js";
import { box } from "./boxes.js";
import { fullScreenButton, panelTabs, speedControl } from "./chrome.js";
import { jumpButtons } from "./jumps.js";
import { panelsView } from "./panels.js";
import { predictMode } from "./predict.js";
import { iconButton, tally } from "./replay/controls.js";
import { listenForKeys } from "./replay/keys.js";
import { Playback } from "./replay/playback.js";
import { unpackRun } from "./run.js";

/**
 * Append a player to `parent`, which lies inside a `.nq`, and show the run `data`. The options:
 *   rerun(text)  records the call with other arguments, and resolves to the new run's data
 *   onClose()    gives the player a Close button, and hears that it has gone
 *   chooser      an element that chooses among runs, and stands in place of the call
 *   extras       more buttons for the top corner
 */
export function mountPlayer(parent, data, { rerun, onClose, chooser, extras = [] } = {}) {
  let run = null;
  let panels = { element: box("panels") };
  const element = html("div", { class: "nq-player", role: "group", "aria-label": "Player" });
  const status = statusLine();
  const notice = html("p", { class: "nq-player-notice" });
  const counts = tally(["nodes", "tests", "solutions"]);
  const speed = speedControl();
  const call = callBox(rerun && watchAgain);
  const tabs = panelTabs(() => panels.reveal());
  const playback = new Playback({
    label: "Step",
    status,
    draw,
    caption: (position) => `${written(position + 1)} of ${written((run?.last ?? 0) + 1)}`,
    pace: () => ({ stride: 1, delay: speed.delay() }),
    holdsAt: (position) => run.step(position).wrong || predict.waitsAt(run.step(position)),
  });
  // A notebook draws a widget before it has a size, and full screen changes that size.
  const resizing = new ResizeObserver(() => panels.reveal());
  const jumps = jumpButtons(playback);
  const predict = predictMode({ playback, say, paint: (step) => panels.draw(step) });

  function say(sentence, mood) {
    status.replaceChildren(...prose(sentence));
    frame.dataset.mood = mood;
  }

  function draw(position, previous) {
    const step = run.step(position);
    element.style.setProperty("--beat", `${speed.delay()}ms`);
    if (run.isNarrated) counts.show(step);
    say(step.wrong?.why ?? step.sentence, step.wrong ? "wrong" : step.action);
    jumps.draw(step);
    predict.draw(step);
    panels.draw(step, position === previous + 1 ? run.step(previous) : null);
  }

  function show(newData) {
    run = unpackRun(newData);
    const old = panels.element;
    panels = panelsView(run, (position) => playback.seek(position));
    old.replaceWith(panels.element);
    Object.assign(frame.dataset, { method: run.method ?? "own", board: run.board ?? "none" });
    notice.replaceChildren(...prose(run.notice ?? ""));
    counts.element.hidden = !run.isNarrated;
    tabs.load(panels.tabs);
    call.load(run);
    jumps.load(run);
    predict.load(run, panels.element.querySelector(".nq-board"));
    playback.load(run.last);
  }

  async function watchAgain(text) {
    playback.pause();
    say("Recording…", "question");
    try {
      show(await rerun(text));
      focus();
    } catch (error) {
      say(error.message, "refused");
    }
  }

  function focus() {
    element.focus({ preventScroll: true });
  }

  function remove() {
    playback.pause();
    resizing.disconnect();
    element.remove();
  }

  function close() {
    remove();
    onClose();
  }

  const { resetButton, backButton, playButton, forwardButton, scrubber } = playback;
  const steppers = [resetButton, backButton, playButton, forwardButton];
  const closeButton = onClose && iconButton("close", "Close", close);
  const frame = box(
    "frame",
    box("settings", chooser ?? call.element, speed.element),
    counts.element,
    box("modes", predict.toggle, extras, fullScreenButton(element), closeButton),
    box("sentence", status, predict.backUp, jumps.wrong),
    panels.element,
    tabs.element,
    box("transport", box("buttons", steppers, jumps.over, jumps.result), scrubber.element),
    notice,
  );
  element.append(frame);
  parent.append(element);
  listenForKeys(element, playback, {
    "Shift+ArrowRight": jumps.stepOver,
    Escape: onClose && close,
  });
  show(data);
  resizing.observe(element);
  return { element, playback, show, say, focus, remove };
}
