import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";

const firstDelayMs = 1000;
const longestDelayMs = 30_000;

/** Waits twice as long each time. */
export class BackOff {
  readonly #clock: Clock;
  #delayMs = firstDelayMs;
  #waiting: AbortController | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Ends early, without an error, when the signal aborts. */
  async wait(signal: AbortSignal): Promise<void> {
    const delayMs = this.#delayMs;
    this.#delayMs = Math.min(2 * delayMs, longestDelayMs);
    const waiting = (this.#waiting = new AbortController());
    await ignoreErrors(() => this.#clock.sleep(delayMs, AbortSignal.any([signal, waiting.signal])));
  }

  /** Also ends a wait that is under way. */
  reset(): void {
    this.#delayMs = firstDelayMs;
    this.#waiting?.abort();
  }
}
