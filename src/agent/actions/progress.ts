import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import type { Stage } from "../../core/records/records.ts";

/** What a step has done so far, and where its time went. The lines also go to the diagnostic log. */
export class Progress {
  readonly lines: string[] = [];
  readonly timings: Partial<Record<Stage, number>> = {};
  readonly #clock: Clock;
  readonly #name: string;
  readonly #startedAt: number;
  #stageStartedAt: number;

  constructor(name: string, clock: Clock) {
    this.#clock = clock;
    this.#name = name;
    this.#startedAt = this.#stageStartedAt = Math.round(clock.now());
  }

  /** The line must not contain text from the user, the screen or the model. */
  log(line: string): void {
    this.lines.push(`${Math.round(this.#clock.now()) - this.#startedAt} ms: ${line}`);
    diagnostics.add(this.#name, line);
  }

  /** Adds the time since the last call to this stage. */
  endStage(stage: Stage): void {
    const now = Math.round(this.#clock.now());
    this.timings[stage] = (this.timings[stage] ?? 0) + now - this.#stageStartedAt;
    this.#stageStartedAt = now;
  }
}
