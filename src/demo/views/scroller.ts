import { Frame } from "./frame.ts";
import { clamp } from "./geometry.ts";

/** Speeds are in dp per millisecond, and the deceleration is in dp per millisecond squared. */
const slowestFling = 0.15;
const fastestFling = 5;
const deceleration = 0.005;

/** Tracks the scroll position of one list. */
export class Scroller {
  #offset = 0;
  #range = 0;
  #fling: { from: number; velocity: number; start: number } | undefined;
  readonly #followsEnd: boolean;

  /** A list that follows its end, as a chat does, stays there while it grows or its window shrinks. */
  constructor({ followsEnd = false } = {}) {
    this.#followsEnd = followsEnd;
  }

  get canScroll(): boolean {
    return this.#range > 0;
  }

  get canScrollForward(): boolean {
    return this.offset < this.#range;
  }

  /** Gives the current offset, even if the list has not been drawn since it was flung. */
  get offset(): number {
    return this.place(this.#range, new Frame());
  }

  get flinging(): boolean {
    this.place(this.#range, new Frame());
    return this.#fling !== undefined;
  }

  /** The layout calls this with the length by which the content overflows. It returns the offset for this frame. */
  place(range: number, frame: Frame): number {
    if (this.#followsEnd && this.#offset >= this.#range) this.#offset = range;
    this.#range = range;
    if (this.#fling) {
      const { from, velocity, start } = this.#fling;
      const duration = Math.abs(velocity) / deceleration;
      const elapsed = clamp(frame.now - start, 0, duration);
      this.#offset = from + velocity * elapsed * (1 - elapsed / (2 * duration));
      if (elapsed === duration || this.#offset < 0 || this.#offset > range) this.#fling = undefined;
      else frame.changesAt(frame.now);
    }
    this.#offset = clamp(this.#offset, 0, range);
    return this.#offset;
  }

  scrollBy(distance: number): void {
    this.#fling = undefined;
    this.#offset = clamp(this.#offset + distance, 0, this.#range);
  }

  fling(velocity: number): void {
    if (Math.abs(velocity) < slowestFling) return;
    const limited = clamp(velocity, -fastestFling, fastestFling);
    this.#fling = { from: this.#offset, velocity: limited, start: performance.now() };
  }
}
