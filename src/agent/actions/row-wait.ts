import type { Clock } from "../../core/async/clock.ts";
import type { ListView } from "./list-view.ts";

/** How long a list that has stopped moving gets to bring more rows. */
export const rowWaitMs = { usual: 3000, likely: 8000, loading: 12_000 };

/**
 * Times the wait at a list's end. It begins after a stroke that moved nothing, and only a stroke ends it, because rows
 * that arrive out of view change neither the picture nor a dump.
 */
export class RowWait {
  readonly #clock: Clock;
  #since: number | undefined;
  #strokeAt = 0;
  #idleStrokes = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get hasBegun(): boolean {
    return this.#since !== undefined;
  }

  /** How long the list had had when the last stroke began. */
  get seconds(): number {
    return Math.floor((this.#strokeAt - (this.#since ?? this.#strokeAt)) / 1000);
  }

  noteIdleStroke(endedAt: number): void {
    this.#since ??= endedAt;
    this.#idleStrokes++;
  }

  reset(): void {
    this.#since = undefined;
    this.#idleStrokes = 0;
  }

  /** `view` is undefined without a tree. With `isWorthStroke`, something has changed that a stroke should follow. */
  next(limitMs: number, view: ListView | undefined, isWorthStroke = false): "stroke" | "look" | "stop" {
    const since = this.#since;
    if (since !== undefined) {
      if (this.#idleStrokes > 1 && this.#strokeAt - since >= limitMs) return "stop";
      // A busy app may have missed the stroke.
      const wasMissed = this.#idleStrokes === 1 && view?.saysItGoesOn === true;
      if (!isWorthStroke && !wasMissed && this.#clock.now() - since < limitMs) return "look";
    }
    this.#strokeAt = this.#clock.now();
    return "stroke";
  }
}

/** What a long scroll has seen of its list, and so how long the list's end is to be watched. */
export class ListHistory {
  readonly #layouts: Set<string>;
  #view: ListView;
  #loadsSilently = false;

  constructor(first: ListView) {
    this.#view = first;
    this.#layouts = new Set([first.layout]);
  }

  /** A list that has always shown when it loads is believed when it shows nothing. */
  get waitMs(): number {
    if (this.#view.isLoading) return rowWaitMs.loading;
    return this.#loadsSilently || this.#view.mayBeLoading ? rowWaitMs.likely : rowWaitMs.usual;
  }

  /** Gives whether the view is new. A carousel that has come round again is not. */
  add(view: ListView, hadStopped: boolean, followsStroke: boolean): boolean {
    const last = this.#view;
    const { layout } = view;
    // A price or a count that changes by itself would start the wait again for ever.
    const onlyTicked = !followsStroke && view.layoutWithoutNumbers === last.layoutWithoutNumbers;
    const isNew = (!onlyTicked && !this.#layouts.has(layout)) || view.hasShiftedFrom(last);
    if (isNew && (hadStopped || last.saysItEnds) && !last.isLoading && !view.isLoading)
      this.#loadsSilently = true;
    this.#layouts.add(layout);
    this.#view = view;
    return isNew;
  }
}
