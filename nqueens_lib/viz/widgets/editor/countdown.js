// A time limit that counts ticks and never reads the clock. While a laptop sleeps or a tab is
// frozen there are no ticks, so that time is not held against the reader's code.

const TICK_MS = 100;

export function countdown() {
  let ticking;
  const cancel = () => clearInterval(ticking);

  /** Start afresh. */
  function set(seconds, onEnd) {
    cancel();
    let left = seconds * 1000;
    ticking = setInterval(() => {
      left -= TICK_MS;
      if (left > 0) return;
      cancel();
      onEnd();
    }, TICK_MS);
  }

  return { set, cancel };
}
