// The keys of the player and the race. PageDown and PageUp are what a presenter's remote sends.

const TYPED_IN = "input:not([type=range])";
const SLIDER_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];

/** A control that was reached with Tab keeps the keys that are its own. */
function isOwnKey({ key, target }) {
  if (target.matches(TYPED_IN)) return !key.startsWith("Page");
  return target.matches("input")
    ? SLIDER_KEYS.includes(key)
    : target.matches("button") && key === " ";
}

/** Let keys move `playback` while the focus is in `element`. `more` maps other keys to actions. */
export function listenForKeys(element, playback, more = {}) {
  const actions = {
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    PageUp: () => playback.step(-1),
    PageDown: () => playback.step(1),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.last),
    " ": () => playback.toggle(),
    ...more,
  };
  const takeFocus = () => element.focus({ preventScroll: true });

  element.tabIndex = -1;
  element.addEventListener("keydown", (event) => {
    const action = actions[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || isOwnKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
  // A control that was clicked must not keep the keys, nor one that has gone take them with it.
  element.addEventListener("pointerup", ({ target }) => target.matches(TYPED_IN) || takeFocus());
  element.addEventListener("click", ({ target, detail }) => {
    if (!target.matches(TYPED_IN) && (detail > 0 || target.hidden)) takeFocus();
  });
}
