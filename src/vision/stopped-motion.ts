import type { MovingArea } from "./ambient-motion.ts";
import { changedRegions } from "./difference.ts";
import type { Frame } from "./frame.ts";
import { overlaps } from "./regions.ts";

/** This is longer than a stutter in a video, and short enough to be seen before an unchanged screen settles. */
const minStopMs = 400;
/** A timer between two ticks has not stopped. */
const pauseAllowance = 1.5;

/** Notices when something that was moving by itself comes to rest: a paused video, a finished spinner. */
export class StoppedMotion {
  readonly #watched: { area: MovingArea; lastMove: Frame }[];
  readonly #startedAt: number;
  #newestAt: number;

  constructor(ambient: readonly MovingArea[], baseline: Frame, startedAt: number) {
    this.#watched = ambient.map((area) => ({ area, lastMove: baseline }));
    this.#startedAt = this.#newestAt = startedAt;
  }

  add(frame: Frame): void {
    this.#newestAt = frame.shownAt;
    // Areas mostly share their last frame, and then one comparison serves them all.
    for (const since of new Set(this.#watched.map(({ lastMove }) => lastMove))) {
      const regions = changedRegions(since.grid, frame.grid);
      for (const watched of this.#watched) {
        const moved =
          watched.lastMove === since && regions.some(({ bounds }) => overlaps(bounds, watched.area));
        if (moved) watched.lastMove = frame;
      }
    }
  }

  /** An area that never moved after the action began had stopped by itself. */
  get hasStopped(): boolean {
    return this.#watched.some(({ area, lastMove: { shownAt } }) => {
      const neededMs = Math.max(minStopMs, (area.longestPauseMs ?? Infinity) * pauseAllowance);
      return shownAt >= this.#startedAt && this.#newestAt - shownAt >= neededMs;
    });
  }
}
