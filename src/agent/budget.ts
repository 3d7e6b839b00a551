import type { Clock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import type { Spent } from "../core/records.ts";
import type { Settings } from "../core/settings.ts";

/** A task's operations and time. Waiting for the person and replaying a flow cost no time, and nothing resets either count. */
export class Budget {
  readonly #limits: Pick<Settings, "maxOperations" | "timeLimitMs">;
  readonly #clock: Clock;
  #operations: number;
  #activeMs: number;
  #runningSince: number;
  readonly #waits = new Set<string>();

  constructor(
    limits: Pick<Settings, "maxOperations" | "timeLimitMs">,
    { operations, activeMs }: Spent,
    clock: Clock,
  ) {
    this.#limits = limits;
    this.#clock = clock;
    this.#operations = operations;
    this.#activeMs = activeMs;
    this.#runningSince = clock.now();
  }

  get spent(): Spent {
    const running = this.#waits.size === 0 ? this.#clock.now() - this.#runningSince : 0;
    return { operations: this.#operations, activeMs: Math.round(this.#activeMs + running) };
  }

  setWaiting(what: "pause" | "approval" | "replay", isWaiting: boolean): void {
    this.#activeMs = this.spent.activeMs;
    this.#runningSince = this.#clock.now();
    if (isWaiting) this.#waits.add(what);
    else this.#waits.delete(what);
  }

  checkTime(): void {
    const { timeLimitMs } = this.#limits;
    if (this.spent.activeMs >= timeLimitMs)
      throw fault("session.timeLimit", { seconds: Math.round(timeLimitMs / 1000) });
  }

  checkOperation(): void {
    const { maxOperations } = this.#limits;
    this.checkTime();
    if (this.#operations >= maxOperations) throw fault("session.operationLimit", { maxOperations });
  }

  countOperation(): void {
    this.#operations++;
  }
}
