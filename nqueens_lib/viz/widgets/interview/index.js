// The mock interview: a clock, above either the lobby or the room of the problem that was drawn.

import { watchRecords } from "../editor/storage.js";
import { controls, html } from "../shared/dom.js";
import { clock } from "./clock.js";
import { lobby } from "./lobby.js";
import { room } from "./room.js";
import { openSession } from "./session.js";

export function render({ model, el }) {
  const { problems, minutes } = model.get("_script");
  const sessions = problems.map((problem) => openSession(problem, minutes));
  const timer = clock(minutes);
  const bar = controls(timer.element);
  const waiting = lobby(sessions, minutes, (session) => {
    session.start();
    refresh();
  });
  const floor = html("div", { tabindex: -1, class: "nq-floor" }, waiting);
  let current; // The room.

  function tick() {
    current?.refresh();
    timer.show(current?.session.secondsSpent() ?? 0, current?.session.stage() === "during");
  }

  function moveTo(session) {
    const hadFocus = el.contains(document.activeElement);
    current?.close();
    current?.hintButton.remove();
    current = session && room(session, refresh);
    floor.replaceChildren(current?.element ?? waiting);
    if (current) bar.append(current.hintButton);
    if (!hadFocus) return;
    floor.focus({ preventScroll: true });
    bar.scrollIntoView({ block: "nearest" });
  }

  function refresh() {
    const [latest] = sessions
      .filter((session) => session.stage() !== "before")
      .sort((a, b) => b.state().started - a.state().started);
    if (latest !== current?.session) moveTo(latest);
    tick();
  }

  el.append(bar, floor);
  refresh();
  const ticking = setInterval(tick, 250);
  const unwatch = watchRecords(refresh);
  return () => {
    clearInterval(ticking);
    unwatch();
  };
}
