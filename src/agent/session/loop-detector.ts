import { createError } from "../../core/messages/errors.ts";
import type { Point } from "../../core/geometry.ts";
import type { StepAction } from "../../core/step-action.ts";
import { changedRegions } from "../../vision/difference.ts";
import type { Snapshot } from "../observe/snapshot.ts";

/** In action coordinates: two taps this close are the same tap. */
const nearby = 30;

export interface Attempt {
  action: StepAction;
  touches: readonly Point[];
  /** The screen that it was tried on. */
  on: Pick<Snapshot, "frame" | "ambient">;
}

/** Detects a planner that repeats itself. Scrolling to new content counts as progress. */
export class LoopDetector {
  readonly #maxRepeats: number;
  #recent: (Attempt & { hadEffect: boolean })[] = [];

  constructor(maxRepeats: number) {
    this.#maxRepeats = maxRepeats;
  }

  /**
   * Throws when an action is repeated too often without effect, or starts a third cycle between two screens.
   */
  check(next: Attempt): void {
    const recent = this.#recent;
    const maxRepeats = this.#maxRepeats;
    const repeats = recent
      .slice(-maxRepeats)
      .filter((attempt) => !attempt.hadEffect && isRepeat(attempt, next));
    if (repeats.length === maxRepeats) throw createError("progress.repeated", { times: maxRepeats });
    const [a, b, aAgain, bAgain] = recent.slice(-4);
    if (a && b && aAgain && bAgain && isRepeat(a, aAgain) && isRepeat(b, bAgain) && isRepeat(a, next)) {
      throw createError("progress.cycle");
    }
  }

  add({ action, touches, on: { frame, ambient } }: Attempt, hadEffect: boolean): void {
    // A wait is not an attempt, and must not reset the count of repeats.
    if (action.action === "wait") return;
    this.#recent = [
      ...this.#recent.slice(-Math.max(3, this.#maxRepeats)),
      { action, touches, on: { frame, ambient }, hadEffect },
    ];
  }

  /** Call after a hand-over, since the user may have removed the obstacle. */
  reset(): void {
    this.#recent = [];
  }
}

/** Ignores timing, and whether the target is given as a point or as an element. */
function isRepeat(a: Attempt, b: Attempt): boolean {
  const identity = ({ action, touches }: Attempt): string =>
    JSON.stringify([action, touches.length], (field, value: unknown) =>
      /^(?:[xy][12]?|element|duration|interval|settle)$/.test(field) ? undefined : value,
    );
  const isNear = ({ x, y }: Point, index: number): boolean =>
    Math.hypot(x - (b.touches[index]?.x ?? x), y - (b.touches[index]?.y ?? y)) <= nearby;
  return (
    identity(a) === identity(b) &&
    a.touches.every(isNear) &&
    changedRegions(a.on.frame.grid, b.on.frame.grid, [...a.on.ambient, ...b.on.ambient]).length === 0
  );
}
