// Start a deck, and share the keys and the clicks between it and the widgets on its slides.
(() => {
  const { Reveal, RevealNotes } = window;
  const PLAYERS = '[data-nq="player"], [data-nq="race"]';
  const STEPS = { ArrowLeft: "back", PageUp: "back", ArrowRight: "forward", PageDown: "forward" };
  const REMOTE = {
    PageDown: () => Reveal.next(),
    ArrowRight: () => Reveal.next(),
    ArrowDown: () => Reveal.next(),
    PageUp: () => Reveal.prev(),
    ArrowLeft: () => Reveal.prev(),
    ArrowUp: () => Reveal.prev(),
    b: () => Reveal.togglePause(),
    B: () => Reveal.togglePause(),
    ".": () => Reveal.togglePause(),
  };

  /** A widget may borrow keys from the remote, but never so that the speaker cannot go on. */
  function isForWidget({ key, target }) {
    if (!target.closest(".nq")) return false;
    if (target.matches("textarea, input:not([type=range])")) return !key.startsWith("Page");
    if (key.startsWith("Page")) return target.matches(":fullscreen") && canStep(target, key);
    const isPlayer = target.matches("[tabindex='-1']") && target.closest(PLAYERS);
    // Any other control has the focus only if it was reached with Tab.
    return isPlayer ? canStep(target, key) : key.startsWith("Arrow");
  }

  function canStep(player, key) {
    return player.querySelector(`[data-icon="${STEPS[key]}"]:not([aria-disabled="true"])`) !== null;
  }

  function onKey(event) {
    if (!(event.key in REMOTE) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!Reveal.isPaused() && isForWidget(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (Reveal.isPaused()) Reveal.togglePause(false);
    else REMOTE[event.key]();
  }

  /** A click on the slide shows its next answer. A click on a board must not take the arrows. */
  function onClick(event) {
    const isOn = (selector) => event.composedPath().some((node) => node.matches?.(selector));
    if (event.detail === 0 || Reveal.isOverview()) return;
    if (!isOn(".nq, nav, a")) Reveal.nextFragment();
    else if (!isOn(`${PLAYERS}, .ace_editor`)) document.activeElement.blur();
  }

  function leave({ previousSlide }) {
    previousSlide?.querySelector('[data-icon="pause"]')?.click();
    if (document.fullscreenElement?.closest(".nq")) document.exitFullscreen();
    document.activeElement.blur();
  }

  addEventListener("keydown", onKey, { capture: true });
  document.querySelector(".slides").addEventListener("click", onClick);
  Reveal.initialize({
    width: 1024,
    height: 768,
    margin: 0,
    maxScale: 4,
    center: false,
    transition: "none",
    hash: true,
    slideNumber: "c/t",
    controlsTutorial: false,
    scrollActivationWidth: null,
    keyboardCondition: ({ key, target }) =>
      /^(Escape|f|s)$/.test(key) || !target.closest(".nq, nav"),
    plugins: [RevealNotes],
  });
  Reveal.on("slidechanged", leave);
})();
