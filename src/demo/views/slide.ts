import { clamp } from "./geometry.ts";

/** The share of its widget's width that a drag must cover. */
const threshold = 1 / 3;

/** A sideways drag that acts when it has gone far enough, and else springs back. */
export class Slide {
  readonly #onComplete: () => void;
  readonly #least: number;
  #offset = 0;

  constructor(onComplete: () => void, { rightwardsOnly = false } = {}) {
    this.#onComplete = onComplete;
    this.#least = rightwardsOnly ? 0 : -Infinity;
  }

  /** How far right of its start the finger is, in dp. */
  get offset(): number {
    return this.#offset;
  }

  dragTo(offset: number): void {
    this.#offset = clamp(offset, this.#least, Infinity);
  }

  release(width: number): void {
    if (Math.abs(this.#offset) >= width * threshold) this.#onComplete();
    this.#offset = 0;
  }
}
