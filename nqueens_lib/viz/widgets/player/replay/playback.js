// A position in a recording, with the clock and the buttons that move it.

import { setAvailable, slider } from "../../shared/dom.js";
import { iconButton, relabel } from "./controls.js";

export class Playback {
  position = 0;
  last = 0;
  #timer = null;

  /**
   * `draw(position, previous)` shows a position, and `caption(position)` names it.
   * `pace()` gives the `stride` and `delay` of play, which pauses wherever `holdsAt(position)`.
   */
  constructor({ label, draw, caption, pace, holdsAt = () => false, status }) {
    Object.assign(this, { draw, pace, holdsAt, status });
    const onInput = (position) => this.seek(position);
    this.scrubber = slider({ label, min: 0, max: 0, value: 0, text: caption, onInput });
    this.scrubber.element.classList.add("nq-scrubber");
    this.playButton = iconButton("play", "Play", () => this.toggle());
    this.playButton.classList.add("nq-primary");
    this.resetButton = iconButton("reset", "Reset", () => this.seek(0));
    this.backButton = iconButton("back", "Step back", () => this.step(-1));
    this.forwardButton = iconButton("forward", "Step forward", () => this.step(1));
  }

  get isPlaying() {
    return this.#timer !== null;
  }

  /** Start over, on a recording whose positions run from 0 to `last`. */
  load(last) {
    this.last = last;
    this.scrubber.input.max = last;
    this.seek(0);
  }

  seek(position) {
    this.pause();
    this.#move(position);
  }

  step(distance) {
    this.seek(this.position + distance);
  }

  /** Play on after the usual delay. */
  play() {
    if (this.position === this.last) return;
    this.#schedule();
    this.#showPlaying();
  }

  pause() {
    if (!this.isPlaying) return;
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#showPlaying();
  }

  /** The Play button answers at once, and at the end it starts again. */
  toggle() {
    if (this.isPlaying) return this.pause();
    if (this.position === this.last) this.#move(0);
    this.play();
    this.#tick();
  }

  #schedule() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tick(), this.pace().delay);
  }

  #tick() {
    const next = Math.min(this.position + this.pace().stride, this.last);
    if (next === this.last || this.holdsAt(next)) this.pause();
    else this.#schedule();
    this.#move(next);
  }

  #move(position) {
    const previous = this.position;
    this.position = Math.max(0, Math.min(position, this.last));
    this.scrubber.set(this.position);
    setAvailable(this.resetButton, this.position > 0);
    setAvailable(this.backButton, this.position > 0);
    setAvailable(this.forwardButton, this.position < this.last);
    this.draw(this.position, previous);
  }

  #showPlaying() {
    relabel(this.playButton, ...(this.isPlaying ? ["pause", "Pause"] : ["play", "Play"]));
    // A screen reader could not keep up with play.
    this.status.setAttribute("aria-live", this.isPlaying ? "off" : "polite");
  }
}
