import { quietly } from "../core/abort.ts";
import type { Action, ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import type { Unsubscribe } from "../core/emitter.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import { note } from "../core/notes.ts";
import type {
  Outcome,
  Rationale,
  ScreenshotRecord,
  SessionRecord,
  StepRecord,
  Verdict,
} from "../core/records.ts";
import type { Settings } from "../core/settings.ts";
import { addUsage, type Usage } from "../core/usage.ts";
import type { Phone } from "../phone/phone.ts";
import { dispatch, type StepResult } from "./dispatch.ts";
import { guard, lockFault } from "./guard.ts";
import type { Journal } from "./journal.ts";
import type { Move } from "./move.ts";
import { prepareMove } from "./moves.ts";
import { Observer } from "./observer.ts";
import { dispatchSequence } from "./sequence.ts";
import { withElements, type Sight } from "./sight.ts";

export interface SessionParts {
  record: SessionRecord;
  deviceId: string;
  /** The phone's current connection. Throws while there is none. */
  phone: () => Phone;
  journal: Journal;
  clock: Clock;
  settings: Settings;
}

export interface Intent {
  observationId: string;
  action: Action;
  rationale?: Rationale;
  decideMs?: number;
  /** Withdraws the action, up to the moment that it is sent. */
  withdrawn?: AbortSignal;
}

/** Android's own word that it did nothing. Any other failure after sending leaves the outcome unknown. */
const refusedByAndroid: readonly string[] = ["input.denied", "app.launch"];

/** The step pipeline. Models and scripts alike reach the phone only through `observe` and `act`. */
export class Session {
  readonly steps: StepRecord[] = [];
  readonly #parts: SessionParts;
  readonly #observer: Observer;
  readonly #ending = new AbortController();
  #record: SessionRecord;
  #sight: Sight | undefined;
  /** What has been spent since the last step. */
  #stepUsage: Usage | null = null;
  #working: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;

  constructor(parts: SessionParts) {
    this.#parts = parts;
    this.#record = parts.record;
    this.#observer = new Observer(parts.clock, parts.settings);
  }

  get record(): SessionRecord {
    return this.#record;
  }

  /** Aborts as soon as the session is told to end. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  /** The one observation that may still be acted on. */
  get sight(): Sight | undefined {
    return this.#sight;
  }

  onPersonTouch(listener: () => void): Unsubscribe {
    return this.#observer.onPersonTouch.on(listener);
  }

  observe({ elements = false, signal }: { elements?: boolean; signal?: AbortSignal } = {}): Promise<Sight> {
    return this.#alone(async () => {
      const phone = this.#parts.phone();
      const live = this.#liveSignal(phone, signal);
      this.#sight = undefined;
      const sight = await this.#observer.look(phone, live);
      return (this.#sight = await this.#listIfWanted(sight, elements, live));
    });
  }

  /** Adds its elements to the latest observation, which keeps its id. */
  async listElements(signal: AbortSignal): Promise<Sight> {
    const sight = this.#sight;
    if (!sight) throw fault("guard.staleId");
    const listed = await this.#listIfWanted(sight, true, signal);
    if (this.#sight === sight) this.#sight = listed;
    return listed;
  }

  /** A page came after the last step had been judged. Left as "no effect", it would invite the same tap again. */
  async noteLatePage(): Promise<void> {
    const last = this.steps.at(-1);
    if (last?.verdict?.status !== "no_effect") return;
    last.verdict = { ...last.verdict, status: "confirmed", changed: true, ...note("verdict.changedLate") };
    await this.#parts.journal.saveStep(last, null);
  }

  spend(usage: Usage): void {
    this.#stepUsage = addUsage(this.#stepUsage, usage);
    this.amend({ usage: addUsage(this.#record.usage, usage) });
  }

  /** If this write fails, the session's ending carries the change. */
  amend(change: Partial<Pick<SessionRecord, "usage" | "model">>): void {
    this.#record = { ...this.#record, ...change };
    void quietly(() => this.#parts.journal.saveSession(this.#record));
  }

  /** Whether the phone is still locked or asleep. It takes no picture and sends nothing. */
  async isLocked(signal: AbortSignal): Promise<boolean> {
    const phone = this.#parts.phone();
    return lockFault(await phone.readState(this.#liveSignal(phone, signal))) !== undefined;
  }

  /** Gives the phone to the person for now: their clipboard and settings come back. */
  async handOver(): Promise<void> {
    this.#sight = undefined;
    await this.#observer.letGo();
  }

  async act(intent: Intent): Promise<StepResult> {
    const { action } = intent;
    const sight = this.#sight;
    if (this.ended.aborted) throw fault("session.closed");
    // An action that is under way has claimed its observation, even before it is sent.
    if (this.#working || sight?.facts.observationId !== intent.observationId) throw fault("guard.staleId");
    const result = await this.#alone(() =>
      action.action === "finish" ? this.#recordFinish(intent, sight) : this.#step(intent, action, sight),
    );
    if (action.action === "finish") await this.close(action.outcome, action.summary);
    return result;
  }

  /** Interrupts whatever is under way. The first call decides the outcome. */
  close(outcome: Outcome, summary: string, cause?: Fault): Promise<void> {
    this.#closing ??= (async () => {
      this.#ending.abort(cause ?? fault("session.closed"));
      await quietly(() => this.#working);
      await this.handOver();
      const endedAt = Math.round(this.#parts.clock.now());
      this.#record = { ...this.#record, outcome, summary, error: cause?.toJSON() ?? null, endedAt };
      await this.#parts.journal.saveSession(this.#record);
    })();
    return this.#closing;
  }

  async #step(
    intent: Intent,
    action: Exclude<Action, ActionOf<"finish">>,
    sight: Sight,
  ): Promise<StepResult> {
    const { clock, journal, settings } = this.#parts;
    const observer = this.#observer;
    const unsent = this.#liveSignal(sight.phone, intent.withdrawn);
    let step = this.#newStep(intent, sight);
    let move: Move;
    try {
      unsent.throwIfAborted();
      move = await prepareMove(firstPartOf(action), sight, clock, unsent);
      step = { ...step, touches: move.touches ?? [] };
      await guard(sight, move.premise, { observer, clock, signal: unsent });
      // Stored first, so that a crash from here on leaves "may have happened" and never a silent repeat.
      await journal.saveStep(step, this.#screenshot(sight));
      unsent.throwIfAborted();
    } catch (error) {
      const refusal = toFault(error);
      if (refusal.recovery !== "replan") this.#sight = undefined;
      throw await this.#recordFailure(step, refusal, sight);
    }

    this.#sight = undefined;
    let result: StepResult;
    try {
      const signal = this.#liveSignal(sight.phone);
      const settleLimitMs = ("settle" in action ? action.settle : undefined) ?? settings.settleLimitMs;
      const context = { observer, clock, settleLimitMs, signal, withdrawn: intent.withdrawn };
      const { verdict, sight: after } = await (action.action === "sequence"
        ? dispatchSequence(action.actions, move, sight, context)
        : dispatch(move, sight, context));
      result = { verdict, sight: await this.#listIfWanted(after, false, signal) };
    } catch (error) {
      const { connection } = sight.phone;
      const failure = toFault(connection.aborted ? connection.reason : error);
      const isCertain =
        action.action !== "sequence" && (!move.send || refusedByAndroid.includes(failure.key));
      throw await this.#recordFailure(step, isCertain ? failure : failure.withState("outcome_unknown"), null);
    }
    await this.#saveDone({ ...step, verdict: result.verdict, after: result.sight.facts }, result.sight).catch(
      (error: unknown) => {
        throw toFault(error).withState("executed");
      },
    );
    this.#sight = result.sight;
    return result;
  }

  async #listIfWanted(sight: Sight, asked: boolean, signal: AbortSignal): Promise<Sight> {
    return !sight.listed && (asked || this.#parts.settings.tree === "wait")
      ? withElements(sight, signal)
      : sight;
  }

  async #recordFinish(intent: Intent, sight: Sight): Promise<StepResult> {
    const verdict: Verdict = {
      status: "unknown",
      changed: false,
      settled: sight.facts.settled,
      ...note("verdict.finished"),
    };
    await this.#saveDone({ ...this.#newStep(intent, sight), verdict }, sight);
    return { verdict, sight };
  }

  async #recordFailure(step: StepRecord, failure: Fault, sight: Sight | null): Promise<Fault> {
    // If storage is what failed, the caller still needs the first error.
    await quietly(() => this.#saveDone({ ...step, error: failure.toJSON() }, sight));
    return failure;
  }

  #saveDone(step: StepRecord, sight: Sight | null): Promise<void> {
    const done = {
      ...step,
      timings: { ...step.timings, actMs: Math.round(this.#parts.clock.now()) - step.startedAt },
    };
    this.steps.push(done);
    return this.#parts.journal.saveStep(done, sight && this.#screenshot(sight));
  }

  #newStep({ action, rationale = {}, decideMs }: Intent, { facts }: Sight): StepRecord {
    const usage = this.#stepUsage;
    this.#stepUsage = null;
    return {
      sessionId: this.#record.sessionId,
      index: this.steps.length + 1,
      deviceId: this.#parts.deviceId,
      startedAt: Math.round(this.#parts.clock.now()),
      action,
      rationale,
      before: facts,
      after: null,
      touches: [],
      verdict: null,
      error: null,
      usage,
      timings: decideMs === undefined ? {} : { decideMs },
    };
  }

  #screenshot({ facts, image }: Sight): ScreenshotRecord {
    return { observationId: facts.observationId, sessionId: this.#record.sessionId, image: image.blob };
  }

  #liveSignal(phone: Phone, also?: AbortSignal): AbortSignal {
    return AbortSignal.any([this.ended, phone.connection, ...(also ? [also] : [])]);
  }

  async #alone<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.ended.aborted) throw fault("session.closed");
    if (this.#working) throw fault("session.working");
    const working = work();
    this.#working = working;
    try {
      return await working;
    } finally {
      this.#working = undefined;
    }
  }
}

function firstPartOf(action: Exclude<Action, ActionOf<"finish">>): Parameters<typeof prepareMove>[0] {
  if (action.action !== "sequence") return action;
  const [first] = action.actions;
  if (!first) throw fault("call.arguments", { problem: "the sequence is empty" });
  return first;
}
