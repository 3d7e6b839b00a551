import { abortable, deferred, type Deferred } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import { Emitter } from "../core/emitter.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import type { Outcome } from "../core/records.ts";
import { lockFault } from "./guard.ts";
import { pageArrivesLate } from "./late-page.ts";
import type { Planner } from "./planner.ts";
import type { Session } from "./session.ts";
import type { Sight } from "./sight.ts";

const maxRestartsPerStep = 2;
const lockPollMs = 1000;

export type Caller = "person" | "script";

export interface Pause {
  /** `lock`: the phone is locked, and unlocking it is enough to go on. */
  by: Caller | "lock";
  /** What the person must put right, when the run paused itself. */
  reason: Fault | null;
}

/** A planner driving a session until the task ends. */
export class Run {
  readonly onPauseChange = new Emitter();
  readonly #session: Session;
  readonly #planner: Planner;
  readonly #clock: Clock;
  readonly #maxSteps: number;
  #pause: (Pause & { lifted: Deferred<void> }) | undefined;
  /** Aborted by a pause, and replaced for each attempt at a step. */
  #attempt = new AbortController();

  constructor(session: Session, planner: Planner, clock: Clock, maxSteps: number) {
    this.#session = session;
    this.#planner = planner;
    this.#clock = clock;
    this.#maxSteps = maxSteps;
    session.onPersonTouch(() => this.pause("person", fault("phone.touched")));
  }

  get paused(): Pause | undefined {
    return this.#pause;
  }

  /** Drops the decision in progress. An action that was already sent is still verified and recorded. */
  pause(by: Pause["by"], reason: Fault | null = null): void {
    if (this.#pause?.by === "person") return;
    this.#pause = { by, reason, lifted: this.#pause?.lifted ?? deferred() };
    this.#attempt.abort(fault("session.paused"));
    this.onPauseChange.emit();
  }

  resume(by: Caller): void {
    if (!this.#pause) return;
    if (this.#pause.by === "person" && by !== "person") throw fault("session.pausedByPerson");
    this.#pause.lifted.resolve();
    this.#pause = undefined;
    this.onPauseChange.emit();
  }

  /** Resolves when the session is closed, whatever the outcome. */
  async toEnd(): Promise<void> {
    const session = this.#session;
    let cause = fault("session.stepLimit", { maxSteps: this.#maxSteps });
    try {
      let sight: Sight | undefined;
      while (!session.ended.aborted && session.steps.length < this.#maxSteps) {
        await this.#whilePaused();
        // After a pause the person may have done anything, so the old observation is void.
        if (this.#attempt.signal.aborted) sight = undefined;
        this.#attempt = new AbortController();
        sight = await this.#tryStep(sight, this.#attempt.signal);
      }
    } catch (error) {
      cause = toFault(error);
    }
    // When the planner finished or the person stopped, the session already has its outcome and keeps it.
    await session.close(outcomeOf(cause), cause.message, cause);
  }

  async #whilePaused(): Promise<void> {
    const session = this.#session;
    if (this.#pause) await session.handOver();
    while (this.#pause) {
      const { by, lifted } = this.#pause;
      const polled = by === "lock" ? [this.#clock.sleep(lockPollMs, session.ended)] : [];
      await abortable(Promise.race([lifted.promise, ...polled]), session.ended);
      const unlocked = by === "lock" && !(await session.isLocked(session.ended));
      if (unlocked && this.paused?.by === "lock") this.resume("script");
    }
  }

  /** Gives the observation that follows, or undefined when a fresh one is needed. */
  async #tryStep(known: Sight | undefined, attempt: AbortSignal): Promise<Sight | undefined> {
    const session = this.#session;
    const stepsBefore = session.steps.length;
    try {
      for (let sight = known, restarts = 0; ; sight = undefined, restarts++) {
        sight ??= await session.observe({ signal: attempt });
        const locked = lockFault(sight.state);
        if (locked) throw locked;
        const askedAt = this.#clock.now();
        const decision = await this.#decide(sight, restarts < maxRestartsPerStep, attempt);
        if (!decision) continue;
        attempt.throwIfAborted();
        const decideMs = Math.round(this.#clock.now() - askedAt);
        const { observationId } = sight.facts;
        return (await session.act({ ...decision, observationId, decideMs, withdrawn: attempt })).sight;
      }
    } catch (error) {
      const failure = toFault(error);
      if (failure.code === "device_locked") this.pause("lock", failure);
      // A recorded refusal is in the planner's history and counts as a step, so going on cannot loop for ever.
      const plannerCanGoOn =
        session.steps.length > stepsBefore && ["observe", "replan"].includes(failure.recovery);
      if (plannerCanGoOn || attempt.aborted) return undefined;
      throw failure;
    }
  }

  /** Gives undefined when a late page made the question obsolete. */
  async #decide(
    sight: Sight,
    mayRestart: boolean,
    attempt: AbortSignal,
  ): Promise<Awaited<ReturnType<Planner>> | undefined> {
    const done = new AbortController();
    const signal = AbortSignal.any([attempt, this.#session.ended, sight.phone.connection, done.signal]);
    try {
      signal.throwIfAborted();
      const decision = abortable(this.#planner(sight, this.#session.steps, signal), signal);
      if (!mayRestart) return await decision;
      const unlessLate = pageArrivesLate(sight, this.#clock, signal).then((late) =>
        late ? undefined : decision,
      );
      return await Promise.race([decision, unlessLate]);
    } finally {
      done.abort();
    }
  }
}

/** `blocked` when something outside the task stands in its way; `failed` when Tapline or the model broke. */
function outcomeOf({ code, recovery }: Fault): Outcome {
  const isObstacle =
    recovery === "reconnect" || code === "budget_exhausted" || code === "input_permission_denied";
  return isObstacle ? "blocked" : "failed";
}
