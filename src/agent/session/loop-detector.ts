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

/** Notices a planner that goes nowhere. Scrolling that moves shows new screens, and so is progress. */
export class LoopDetector {
  readonly #maxRepeats: number;
  #recent: (Attempt & { hadEffect: boolean })[] = [];

  constructor(maxRepeats: number) {
    this.#maxRepeats = maxRepeats;
  }

  /** Throws for one more of a like action that has changed nothing, or a third time round the same two screens. */
  check(next: Attempt): void {
    const [recent, maxRepeats] = [this.#recent, this.#maxRepeats];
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
    // Waiting for a slow page is no attempt, and must not excuse the next repeat either.
    if (action.action === "wait") return;
    this.#recent = [
      ...this.#recent.slice(-Math.max(3, this.#maxRepeats)),
      { action, touches, on: { frame, ambient }, hadEffect },
    ];
  }

  /** The person has had the phone, and may have removed the obstacle. */
  reset(): void {
    this.#recent = [];
  }
}

/** However it is addressed: by point or by element, fast or slowly. */
function isRepeat(a: Attempt, b: Attempt): boolean {
  const essence = ({ action, touches }: Attempt): string =>
    JSON.stringify([action, touches.length], (field, value: unknown) =>
      /^(?:[xy][12]?|element|duration|interval|settle)$/.test(field) ? undefined : value,
    );
  const isNear = ({ x, y }: Point, index: number): boolean =>
    Math.hypot(x - (b.touches[index]?.x ?? x), y - (b.touches[index]?.y ?? y)) <= nearby;
  return (
    essence(a) === essence(b) &&
    a.touches.every(isNear) &&
    changedRegions(a.on.frame.grid, b.on.frame.grid, [...a.on.ambient, ...b.on.ambient]).length === 0
  );
}
