// A window on a drawing that is larger than it. A drag pans it, and a pinch or Ctrl+wheel zooms.

const LARGEST = 1.5;
const DRAG_PX = 5; // A press that moves less is a click.
const MARGIN = 0.12; // of the window, kept around a point that is followed

export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** One direction. It never shrinks past what fits, so a wide, shallow tree keeps its height. */
class Axis {
  window = 1;
  extent = 1;
  scale = 1;
  start = 0;

  get fit() {
    return Math.min(this.window / this.extent, LARGEST);
  }

  toScreen(position) {
    return position * this.scale - this.start;
  }

  /** Scale about the point `anchor` of the window. */
  zoom(scale, anchor) {
    const position = (this.start + anchor) / this.scale;
    this.scale = Math.max(scale, this.fit);
    this.moveTo(position * this.scale - anchor);
  }

  moveTo(start) {
    const spare = this.extent * this.scale - this.window;
    this.start = spare < 0 ? spare / 2 : clamp(start, 0, spare);
  }

  follow(position) {
    const share = this.toScreen(position) / this.window;
    if (share < MARGIN || share > 1 - MARGIN) this.moveTo(position * this.scale - this.window / 2);
  }
}

/** `onMove()` hears that the window has moved, and `onClick(event)` of a press that did not drag. */
export function camera(element, { onMove, onClick }) {
  const [x, y] = [new Axis(), new Axis()];
  const pointers = new Map();
  let level = 1;
  let dragged = 0;

  /** At level 0 the whole drawing is in view, and at 1 it has its own size. */
  function zoomTo(wanted = level, [across, down] = [x.window / 2, y.window / 2]) {
    level = wanted;
    x.zoom(level, across);
    y.zoom(Math.min(level, 1), down);
    // Unless there is something above or below to pan to, a finger scrolls the page.
    element.style.touchAction = y.scale > y.fit ? "none" : "pan-y";
  }

  function zoomBy(factor, anchor) {
    const whole = Math.min(x.fit, y.fit, 1);
    zoomTo(clamp(Math.max(level, whole) * factor, whole, 2 * LARGEST), anchor);
    onMove();
  }

  function panBy(across, down) {
    x.moveTo(x.start + across);
    y.moveTo(y.start + down);
    onMove();
  }

  function pointOf({ clientX, clientY }) {
    const { left, top, width } = element.getBoundingClientRect();
    return [clientX - left, clientY - top].map((pixels) => (pixels * x.window) / width);
  }

  function drag(event) {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    const other = [...pointers.values()].find((point) => point !== from);
    const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) || 1;
    pointers.set(event.pointerId, to);
    dragged += distance(from, to);
    if (other) zoomBy(distance(to, other) / distance(from, other), other);
    else panBy(from[0] - to[0], from[1] - to[1]);
  }

  /** The plain wheel is the page's. A touchpad's pinch arrives as Ctrl+wheel. */
  function wheel(event) {
    const { deltaX, deltaY, ctrlKey, metaKey, shiftKey } = event;
    if (ctrlKey || metaKey) zoomBy(2 ** (-clamp(deltaY, -30, 30) / 60), pointOf(event));
    else if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) panBy(deltaX || deltaY, 0);
    else return;
    event.preventDefault();
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button > 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    dragged = 0;
  });
  element.addEventListener("pointermove", drag);
  for (const end of ["pointerup", "pointercancel"])
    element.addEventListener(end, (event) => pointers.delete(event.pointerId));
  element.addEventListener("click", (event) => dragged < DRAG_PX && onClick(event));
  element.addEventListener("wheel", wheel, { passive: false });
  return { x, y, zoomTo, zoomBy, panBy, pointOf, isHeld: () => pointers.size > 0 };
}
