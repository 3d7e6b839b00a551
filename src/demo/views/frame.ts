import { clamp } from "./geometry.ts";

/**
 * A frame is one moment of the screen. Animations are functions of time, so they cost nothing unless they are drawn.
 * Each moving widget tells the frame when it will next change.
 */
export class Frame {
  readonly now = performance.now();
  #nextChange = Infinity;

  get nextChange(): number {
    return this.#nextChange;
  }

  changesAt(time: number): void {
    this.#nextChange = Math.min(this.#nextChange, time);
  }

  /** Tells how far an animation has come, from 0 to 1, slowing towards the end. */
  progress(start: number, durationMs: number): number {
    if (this.now >= start + durationMs) return 1;
    this.changesAt(this.now);
    return 1 - (1 - clamp((this.now - start) / durationMs, 0, 1)) ** 3;
  }
}
