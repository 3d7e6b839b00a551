import { clamp } from "./geometry.ts";

/** The share of its widget's width that a drag must cover. */
const threshold = 1 / 3;

/** A sideways drag that acts when it has gone far enough, and else springs back. */
export class Slide {
  readonly #onComplete: () => void;
  readonly #thumbWidth: number | undefined;
  #offset = 0;

  /** A thumb stays within its track, and so goes only to the right. A whole row goes either way. */
  constructor(onComplete: () => void, thumbWidth?: number) {
    this.#onComplete = onComplete;
    this.#thumbWidth = thumbWidth;
  }

  /** How far right of its start it has been dragged, in dp. */
  get offset(): number {
    return this.#offset;
  }

  dragTo(offset: number, width: number): void {
    this.#offset = this.#thumbWidth === undefined ? offset : clamp(offset, 0, width - this.#thumbWidth);
  }

  release(width: number): void {
    if (Math.abs(this.#offset) >= width * threshold) this.#onComplete();
    this.#offset = 0;
  }
}
