import { abortable } from "../core/abort.ts";
import type { ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import { note } from "../core/notes.ts";
import { isFlowAction } from "../core/step-action.ts";
import { shorten } from "../core/template.ts";
import type { Usage } from "../core/usage.ts";
import { lockFault } from "./guard.ts";
import { pageArrivesLate } from "./late-page.ts";
import type { ActionStep, Choice, Planner } from "./planner.ts";
import { checkRunLimits, outcomeOf } from "./run-limits.ts";
import type { Session } from "./session.ts";
import type { Sight } from "./sight.ts";

const maxRestartsPerStep = 2;
const maxReadRetries = 2;
const phonePollMs = 500;

export interface RunRules {
  /** Whether the person could put this fault of the planner right, so that the run should wait rather than fail. */
  isRepairable: (failure: Fault) => boolean;
}

/** A planner driving a session until the task ends. */
export class Run {
  readonly #session: Session;
  readonly #planner: Planner;
  readonly #clock: Clock;
  readonly #rules: RunRules;

  constructor(session: Session, planner: Planner, clock: Clock, rules: RunRules) {
    this.#session = session;
    this.#planner = planner;
    this.#clock = clock;
    this.#rules = rules;
  }

  /** The planner hears it with its next request, and one that is under way is dropped. */
  instruct(text: string): void {
    const { logbook, pauses, record } = this.#session;
    logbook.amend({ instructions: [...record.instructions, { afterStep: logbook.steps.length, text }] });
    pauses.interrupt();
  }

  /** Resolves when the session is closed, whatever the outcome. */
  async toEnd(): Promise<void> {
    const session = this.#session;
    let cause = fault("session.closed");
    try {
      while (!session.ended.aborted) {
        checkRunLimits(session);
        await this.#whilePaused();
        await this.#tryStep();
      }
    } catch (error) {
      cause = toFault(error);
    }
    // When the planner finished or the person stopped, the session already has its outcome and keeps it.
    await session.close(outcomeOf(cause), cause.message, cause);
  }

  /** A locked phone is waited for without limit; one that is gone, only for a while. */
  async #whilePaused(): Promise<void> {
    const session = this.#session;
    const { pauses, ended } = session;
    let seenAt = this.#clock.now();
    while (pauses.current) {
      const polled = pauses.current.by === "phone" ? [this.#clock.sleep(phonePollMs, ended)] : [];
      await abortable(Promise.race([pauses.changed, ...polled]), ended);
      const usable = polled.length > 0 ? await session.isUsable().catch(() => null) : false;
      if (usable !== null) seenAt = this.#clock.now();
      if (session.pauses.current?.by !== "phone") continue;
      if (usable) pauses.lift("script");
      else if (this.#clock.now() - seenAt >= session.record.settings.reconnectWaitMs)
        throw fault("phone.lost");
    }
  }

  async #tryStep(): Promise<void> {
    const session = this.#session;
    const { pauses, logbook } = session;
    const { withdrawn } = pauses;
    const stepsBefore = logbook.steps.length;
    try {
      const { sight, choice, decideMs } = await this.#decideOnCurrentScreen(withdrawn);
      const { action, rationale, memory } = choice;
      if (memory) this.#remember(memory);
      const objection =
        action.action === "finish" ? await this.#objectionTo(action, sight, withdrawn) : undefined;
      withdrawn.throwIfAborted();
      await session.act({ action, rationale, decideMs, observationId: sight.facts.observationId }, objection);
    } catch (error) {
      const failure = toFault(error);
      session.ended.throwIfAborted();
      if (failure.code === "device_locked") pauses.begin("phone", failure);
      else if (failure.code === "deeplink_requires_human") pauses.begin("person", failure);
      else if (failure.recovery === "reconnect") pauses.begin("phone", fault("phone.awaited"));
      else if (this.#rules.isRepairable(failure)) pauses.begin("script", failure);
      // A recorded refusal is in the planner's history and counts as a step, so going on cannot loop for ever.
      const plannerCanGoOn =
        logbook.steps.length > stepsBefore && ["observe", "replan"].includes(failure.recovery);
      if (!plannerCanGoOn && !withdrawn.aborted) throw failure;
    }
  }

  async #decideOnCurrentScreen(
    withdrawn: AbortSignal,
  ): Promise<{ sight: Sight; choice: Choice; decideMs: number }> {
    const session = this.#session;
    const lastStep = session.logbook.steps.at(-1);
    // Only the observation that the last step ended on is fresh. After a pause or a refusal, look again.
    const known =
      session.sight?.facts.observationId === lastStep?.after?.observationId ? session.sight : undefined;
    for (let restarts = 0; ; restarts++) {
      const sight =
        (restarts === 0 && !known?.phone.connection.aborted ? known : undefined) ?? (await this.#observe());
      const locked = lockFault(sight.state);
      if (locked) throw locked;
      const askedAt = this.#clock.now();
      const choice = await this.#asking(sight, withdrawn, (signal) => {
        const choosing = this.#ask(sight, signal);
        if (restarts === maxRestartsPerStep) return choosing;
        return Promise.race([
          choosing,
          pageArrivesLate(sight, this.#clock, signal).then((late) => (late ? undefined : choosing)),
        ]);
      });
      if (choice) return { sight, choice, decideMs: Math.round(this.#clock.now() - askedAt) };
      // Left as "no effect", the last step would invite the same tap again.
      if (known && lastStep?.verdict?.status === "no_effect") {
        lastStep.verdict = {
          ...lastStep.verdict,
          status: "confirmed",
          changed: true,
          ...note("verdict.changedLate"),
        };
        await session.logbook.write(lastStep, null);
      }
    }
  }

  /** Looking changes nothing, so a command that was slow or cut off is tried again. */
  async #observe(): Promise<Sight> {
    for (let retries = 0; ; retries++) {
      try {
        return await this.#session.observe();
      } catch (error) {
        if (retries === maxReadRetries || toFault(error).recovery !== "observe") throw error;
      }
    }
  }

  /** `completed` is put to a separate check of the final screen, and giving up needs a reason. */
  async #objectionTo(
    claim: ActionOf<"finish">,
    sight: Sight,
    withdrawn: AbortSignal,
  ): Promise<Fault | undefined> {
    if (claim.outcome === "unknown") return fault("finish.unfinished");
    if (claim.outcome !== "completed") return undefined;
    const { action, rationale } = await this.#asking(sight, withdrawn, (signal) =>
      this.#ask(sight, signal, claim.summary),
    );
    if (action.action === "finish" && action.outcome === "completed") return undefined;
    const reason = (action.action === "finish" ? action.summary : rationale.thought) ?? "";
    return fault("finish.disputed", { reason: shorten(reason.trim() || "There is more to do.", 400) });
  }

  /** The person's own criteria stand. Those that a model proposes are taken once, and it cannot lower them later. */
  #remember({ criteria, ...memory }: NonNullable<Choice["memory"]>): void {
    const { logbook, record } = this.#session;
    logbook.amend({
      ...memory,
      ...(criteria && record.successCriteria.length === 0 && { successCriteria: criteria }),
    });
  }

  #ask(sight: Sight, signal: AbortSignal, claim?: string): Promise<Choice> {
    const session = this.#session;
    const context = {
      record: session.record,
      earlierSteps: session.logbook.steps.filter((step): step is ActionStep => !isFlowAction(step.action)),
      links: session.links,
      claim,
      listElements: () => session.listElements(signal),
      spend: (usage: Usage) => session.logbook.spend(usage),
      signal,
    };
    return abortable(this.#planner(sight, context), signal);
  }

  /** Gives the work a signal that also aborts once it is over, so that no request outlives it. */
  async #asking<Value>(
    sight: Sight,
    withdrawn: AbortSignal,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    const done = new AbortController();
    const signal = AbortSignal.any([withdrawn, this.#session.ended, sight.phone.connection, done.signal]);
    try {
      signal.throwIfAborted();
      return await work(signal);
    } finally {
      done.abort();
    }
  }
}
