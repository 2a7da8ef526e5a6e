// The player as a widget: one recording, or a solver's run for each n.

import { copyAddress } from "./link.js";
import { sizeSlider } from "./playback.js";
import { mountPlayer } from "./player.js";

let isLinkTaken = false; // A link that names no player is for the first that it fits.

export function render({ model, el, isPage }) {
  const { runs, first, step = 0 } = model.get("_recording");
  const inPage = [...document.querySelectorAll('[data-nq="player"]')].indexOf(el.parentElement) + 1;
  const query = new URLSearchParams(isPage ? location.search : "");
  const asked = (name) => Number.parseInt(query.get(name), 10) || null;
  const hasSizes = Object.keys(runs).length > 1;
  const isFit = !isLinkTaken && (asked("n") ? hasSizes : asked("step"));
  const isLinked = asked("player") ? asked("player") === inPage : isFit;
  const start = isLinked && Object.hasOwn(runs, asked("n")) ? asked("n") : first;
  const size = hasSizes ? sizeSlider(runs, start, (n) => player.show(runs[n])) : null;

  function copyLink() {
    const moment = { ...(inPage > 1 && { player: inPage }), ...(size && { n: size.input.value }) };
    const search = new URLSearchParams({ ...moment, step: player.playback.position + 1 });
    return copyAddress(new URL(`?${search}`, location.href).href);
  }

  const options = { chooser: size?.element, copyLink: isPage ? copyLink : null };
  const player = mountPlayer(el, runs[start], options);
  player.playback.seek(isLinked ? (asked("step") ?? 1) - 1 : step);
  if (isLinked) {
    isLinkTaken = true;
    el.closest("details")?.setAttribute("open", ""); // A worked answer is folded.
    player.focus();
    // Until the page has loaded, what stands above the player may still change its height.
    addEventListener("load", () => el.scrollIntoView({ block: "center", behavior: "instant" }));
  }
  return player.remove;
}
