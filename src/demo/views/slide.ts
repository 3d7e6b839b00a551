import { clamp } from "./geometry.ts";

/** A drag must cover this share of the widget's width. */
const threshold = 1 / 3;

/** Tracks a sideways drag, which acts when it has gone far enough and otherwise springs back. */
export class Slide {
  readonly #onComplete: () => void;
  readonly #thumbWidth: number | undefined;
  #offset = 0;

  /** A thumb stays within its track, and so goes only to the right. A whole row goes either way. */
  constructor(onComplete: () => void, thumbWidth?: number) {
    this.#onComplete = onComplete;
    this.#thumbWidth = thumbWidth;
  }

  /** Gives the distance of the drag to the right, in dp. */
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
