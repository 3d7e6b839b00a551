import { abortable } from "../core/abort.ts";
import type { Action, ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import { note } from "../core/notes.ts";
import { isFlowAction } from "../core/step-action.ts";
import { shorten } from "../core/template.ts";
import type { Usage } from "../core/usage.ts";
import { pauseFor, whilePaused } from "./interruptions.ts";
import { pageArrivesLate } from "./late-page.ts";
import type { ActionStep, Choice, Planner } from "./planner.ts";
import { checkRunLimits, outcomeOf } from "./run-limits.ts";
import { refuseIfSecretShows } from "./secrecy.ts";
import type { Session } from "./session.ts";
import { survey, type View, type Views } from "./survey.ts";

const maxRestartsPerStep = 2;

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
  /** What it works on in place of the session's objective. */
  #goal: string | undefined;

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
      await this.#untilFinished(Infinity);
    } catch (error) {
      cause = toFault(error);
    }
    // When the planner finished or the person stopped, the session already has its outcome and keeps it.
    await session.close(outcomeOf(cause), cause.message, cause);
  }

  /** Works on one part of a flow, and leaves the session open. Undefined when the steps ran out. */
  async pursue(goal: string, maxSteps = Infinity): Promise<ActionOf<"finish"> | undefined> {
    this.#goal = goal;
    this.#session.logbook.amend({ plan: [], notes: "" });
    return this.#untilFinished(maxSteps);
  }

  async #untilFinished(maxSteps: number): Promise<ActionOf<"finish"> | undefined> {
    const session = this.#session;
    const lastIndex = session.logbook.steps.length + maxSteps;
    while (session.logbook.steps.length < lastIndex) {
      session.ended.throwIfAborted();
      checkRunLimits(session);
      await whilePaused(session, this.#clock);
      const taken = await this.#tryStep();
      if (taken?.action === "finish") return taken;
    }
    return undefined;
  }

  async #tryStep(): Promise<Action | undefined> {
    const session = this.#session;
    const { pauses, logbook } = session;
    const { withdrawn } = pauses;
    const stepsBefore = logbook.steps.length;
    try {
      const { views, choice, decideMs } = await this.#decideOnCurrentScreen(withdrawn);
      const { action, rationale, memory } = choice;
      if (memory) this.#remember(memory);
      const objection =
        action.action === "finish" ? await this.#objectionTo(action, views, withdrawn) : undefined;
      withdrawn.throwIfAborted();
      const { deviceId, sight } =
        views.find((view) => view.deviceId === choice.deviceId) ?? this.#lastUsed(views);
      const { observationId } = sight.facts;
      const isPartOfFlow = this.#goal !== undefined;
      await session.act({ action, rationale, decideMs, deviceId, observationId, isPartOfFlow }, objection);
      return action;
    } catch (error) {
      const failure = toFault(error);
      session.ended.throwIfAborted();
      if (!pauseFor(session, failure) && this.#rules.isRepairable(failure)) pauses.begin("script", failure);
      // A recorded refusal is in the planner's history and counts as a step, so going on cannot loop for ever.
      const plannerCanGoOn =
        logbook.steps.length > stepsBefore && ["observe", "replan"].includes(failure.recovery);
      // A pause that came and went in between has voided the observation.
      if (!plannerCanGoOn && !withdrawn.aborted && failure.key !== "guard.staleId") throw failure;
      return undefined;
    }
  }

  async #decideOnCurrentScreen(
    withdrawn: AbortSignal,
  ): Promise<{ views: Views; choice: Choice; decideMs: number }> {
    const session = this.#session;
    const lastStep = session.logbook.steps.at(-1);
    for (let restarts = 0; ; restarts++) {
      const views = await survey(session, { anew: restarts > 0 });
      const { sight } = this.#lastUsed(views);
      const askedAt = this.#clock.now();
      const choice = await this.#asking(views, withdrawn, (signal) => {
        const choosing = this.#ask(views, signal);
        if (restarts === maxRestartsPerStep) return choosing;
        return Promise.race([
          choosing,
          pageArrivesLate(sight, session.record.settings, this.#clock, signal).then((late) =>
            late ? undefined : choosing,
          ),
        ]);
      });
      if (choice) return { views, choice, decideMs: Math.round(this.#clock.now() - askedAt) };
      // Left as "no effect", the last step would invite the same tap again.
      if (
        lastStep?.verdict?.status === "no_effect" &&
        lastStep.after?.observationId === sight.facts.observationId
      ) {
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

  #lastUsed(views: Views): View {
    const lastStep = this.#session.logbook.steps.at(-1);
    return views.find(({ deviceId }) => deviceId === lastStep?.deviceId) ?? views[0];
  }

  /** `completed` is put to a separate check of the final screen, and giving up needs a reason. */
  async #objectionTo(
    claim: ActionOf<"finish">,
    views: Views,
    withdrawn: AbortSignal,
  ): Promise<Fault | undefined> {
    if (claim.outcome === "unknown") return fault("finish.unfinished");
    if (claim.outcome !== "completed") return undefined;
    const { action, rationale } = await this.#asking(views, withdrawn, (signal) =>
      this.#ask(views, signal, claim.summary),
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
      ...(criteria &&
        record.successCriteria.length === 0 &&
        this.#goal === undefined && { successCriteria: criteria }),
    });
  }

  async #ask(views: Views, signal: AbortSignal, claim?: string): Promise<Choice> {
    const { deviceId, sight } = this.#lastUsed(views);
    const session = this.#session;
    const { record, logbook } = session;
    await refuseIfSecretShows(logbook.secrecy, sight, record.settings.readBackWaitMs, this.#clock, signal);
    // What led up to an earlier part's finish belongs to another goal.
    const since = logbook.steps.findLastIndex(({ verdict }) => verdict?.messageKey === "verdict.backToFlow");
    const context = {
      record: { ...record, objective: this.#goal ?? record.objective },
      earlierSteps: logbook.steps
        .slice(since + 1)
        .filter((step): step is ActionStep => !isFlowAction(step.action)),
      views,
      links: session.links,
      claim,
      listElements: () => session.seat(deviceId).listElements(signal),
      spend: (usage: Usage) => session.logbook.spend(usage),
      signal,
    };
    return abortable(this.#planner(sight, context), signal);
  }

  /** Gives the work a signal that also aborts once it is over, so that no request outlives it. */
  async #asking<Value>(
    views: Views,
    withdrawn: AbortSignal,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    const done = new AbortController();
    const connections = views.map(({ sight }) => sight.phone.connection);
    const signal = AbortSignal.any([withdrawn, this.#session.ended, ...connections, done.signal]);
    try {
      signal.throwIfAborted();
      return await work(signal);
    } finally {
      done.abort();
    }
  }
}
