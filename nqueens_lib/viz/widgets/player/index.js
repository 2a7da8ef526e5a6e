// The player as a widget: one recording, or a solver's run for each n.

import { linkButton, linkedMoment } from "./link.js";
import { mountPlayer } from "./player.js";
import { sizeSlider } from "./replay/controls.js";

export function render({ model, el, isPage }) {
  const { runs, first, step } = model.get("_recording");
  const linked = isPage ? linkedMoment(el) : null;
  const start = Object.hasOwn(runs, linked?.n) ? linked.n : first;
  const hasSizes = Object.keys(runs).length > 1;
  const size = hasSizes ? sizeSlider(runs, start, (n) => player.show(runs[n])) : null;
  const moment = () => ({ n: size?.input.value, position: player.playback.position });
  const extras = isPage ? [linkButton(el, moment, (news) => player.say(news, "question"))] : [];
  const player = mountPlayer(el, runs[start], { chooser: size?.element, extras });

  if (step) player.playback.seek(step);
  if (linked) {
    el.closest("details")?.setAttribute("open", ""); // A worked answer is folded.
    player.playback.seek(linked.position);
    player.focus();
    // Until the page has loaded, what stands above the player may still change its height.
    addEventListener("load", () => el.scrollIntoView({ block: "center", behavior: "instant" }));
  }
  return player.remove;
}
