import { abortable, deferred, type Deferred } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import { Emitter } from "../core/emitter.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import type { Outcome } from "../core/records.ts";
import type { Settings } from "../core/settings.ts";
import { totalTokens, type Usage } from "../core/usage.ts";
import { lockFault } from "./guard.ts";
import { pageArrivesLate } from "./late-page.ts";
import type { Choice, Planner } from "./planner.ts";
import type { Session } from "./session.ts";
import type { Sight } from "./sight.ts";

const maxRestartsPerStep = 2;
const maxReadRetries = 2;
const lockPollMs = 1000;

export type Caller = "person" | "script";

export interface Pause {
  /** `lock`: the phone is locked, and unlocking it is enough to go on. */
  by: Caller | "lock";
  /** What the person must put right, when the run paused itself. */
  reason: Fault | null;
}

export interface RunRules extends Pick<Settings, "maxSteps" | "maxTokens"> {
  /** Whether the person could put this fault of the planner right, so that the run should wait rather than fail. */
  isRepairable: (failure: Fault) => boolean;
}

/** A planner driving a session until the task ends. */
export class Run {
  readonly onPauseChange = new Emitter();
  readonly #session: Session;
  readonly #planner: Planner;
  readonly #clock: Clock;
  readonly #rules: RunRules;
  #pause: (Pause & { lifted: Deferred<void> }) | undefined;
  /** Aborted by a pause, and replaced for each attempt at a step. */
  #attempt = new AbortController();

  constructor(session: Session, planner: Planner, clock: Clock, rules: RunRules) {
    this.#session = session;
    this.#planner = planner;
    this.#clock = clock;
    this.#rules = rules;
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
    let cause = fault("session.closed");
    try {
      let sight: Sight | undefined;
      while (!session.ended.aborted) {
        this.#checkBudgets();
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

  #checkBudgets(): void {
    const { steps, record } = this.#session;
    const { maxSteps, maxTokens } = this.#rules;
    if (steps.length >= maxSteps) throw fault("session.stepLimit", { maxSteps });
    if (maxTokens > 0 && totalTokens(record.usage) >= maxTokens)
      throw fault("session.tokenLimit", { maxTokens });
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
        sight ??= await this.#observe(attempt);
        const locked = lockFault(sight.state);
        if (locked) throw locked;
        const askedAt = this.#clock.now();
        const decision = await this.#decide(sight, restarts < maxRestartsPerStep, attempt);
        if (!decision) {
          if (known) await session.noteLatePage();
          continue;
        }
        attempt.throwIfAborted();
        const decideMs = Math.round(this.#clock.now() - askedAt);
        const { observationId } = sight.facts;
        return (await session.act({ ...decision, observationId, decideMs, withdrawn: attempt })).sight;
      }
    } catch (error) {
      const failure = toFault(error);
      if (failure.code === "device_locked") this.pause("lock", failure);
      else if (this.#rules.isRepairable(failure)) this.pause("script", failure);
      // A recorded refusal is in the planner's history and counts as a step, so going on cannot loop for ever.
      const plannerCanGoOn =
        session.steps.length > stepsBefore && ["observe", "replan"].includes(failure.recovery);
      if (plannerCanGoOn || attempt.aborted) return undefined;
      throw failure;
    }
  }

  /** Looking changes nothing, so a command that was slow or cut off is tried again. */
  async #observe(signal: AbortSignal): Promise<Sight> {
    for (let retries = 0; ; retries++) {
      try {
        return await this.#session.observe({ signal });
      } catch (error) {
        if (retries === maxReadRetries || toFault(error).recovery !== "observe") throw error;
      }
    }
  }

  /** Gives undefined when a late page made the question obsolete. */
  async #decide(sight: Sight, mayRestart: boolean, attempt: AbortSignal): Promise<Choice | undefined> {
    const done = new AbortController();
    const signal = AbortSignal.any([attempt, this.#session.ended, sight.phone.connection, done.signal]);
    try {
      signal.throwIfAborted();
      const session = this.#session;
      const context = {
        earlierSteps: session.steps,
        listElements: () => session.listElements(signal),
        spend: (usage: Usage) => session.spend(usage),
        signal,
      };
      const decision = abortable(this.#planner(sight, context), signal);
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
