// A link to one moment of a player in a page: `?n=6&step=40`, and `&player=2` for a second one.

import { iconButton } from "./replay/controls.js";

function numberInPage(el) {
  const players = [...document.querySelectorAll('[data-nq="player"]')];
  return players.indexOf(el.closest("[data-nq]")) + 1;
}

/** The `n` and the `position` that the page's address asks of the player in `el`, or null. */
export function linkedMoment(el) {
  const query = new URLSearchParams(location.search);
  const number = (name) => Number.parseInt(query.get(name), 10) || null;
  if ((number("player") ?? 1) !== numberInPage(el)) return null;
  if (!["n", "step", "player"].some(number)) return null;
  return { n: number("n"), position: (number("step") ?? 1) - 1 };
}

/** `moment()` gives the `n` (or null) and the `position` on show. `tell(sentence)` reports back. */
export function linkButton(el, moment, tell) {
  async function copy() {
    const { n, position } = moment();
    const player = numberInPage(el);
    const address = new URL(location.href);
    const query = { ...(player > 1 && { player }), ...(n && { n }), step: position + 1 };
    Object.assign(address, { search: new URLSearchParams(query), hash: "" });
    history.replaceState(history.state, "", address);
    try {
      await navigator.clipboard.writeText(address.href);
      tell("The link to this step is copied.");
    } catch {
      tell("The link to this step is now in the address bar."); // Plain http has no clipboard.
    }
  }
  return iconButton("link", "Copy link", copy);
}
