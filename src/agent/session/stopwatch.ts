import type { Clock } from "../../core/async/clock.ts";
import type { Stage } from "../../core/records/records.ts";

/** Where a step's time goes. Each lap is added to the stage that it names. */
export class Stopwatch {
  readonly totals: Partial<Record<Stage, number>> = {};
  readonly #clock: Clock;
  #lapBegan: number;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#lapBegan = Math.round(clock.now());
  }

  lap(stage: Stage): void {
    const now = Math.round(this.#clock.now());
    this.totals[stage] = (this.totals[stage] ?? 0) + now - this.#lapBegan;
    this.#lapBegan = now;
  }
}
