import { quietly } from "../core/abort.ts";
import type { Action, ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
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
import type { Phone } from "../phone/phone.ts";
import { guard } from "./guard.ts";
import type { Journal } from "./journal.ts";
import { prepareMove, type Move } from "./moves.ts";
import { ScreenWatch, untilStill } from "./screen-watch.ts";
import { takeSight, type Sight } from "./sight.ts";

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

export interface StepResult {
  verdict: Verdict;
  sight: Sight;
}

/** The step pipeline. Models and scripts alike reach the phone only through `observe` and `act`. */
export class Session {
  readonly steps: StepRecord[] = [];
  readonly #parts: SessionParts;
  readonly #ending = new AbortController();
  #record: SessionRecord;
  #sight: Sight | undefined;
  #working: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;

  constructor(parts: SessionParts) {
    this.#parts = parts;
    this.#record = parts.record;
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

  observe(signal?: AbortSignal): Promise<Sight> {
    return this.#alone(async () => {
      const { clock, settings } = this.#parts;
      const phone = this.#parts.phone();
      const live = this.#liveSignal(phone, signal);
      this.#sight = undefined;
      const settled = await untilStill(phone.screen, clock, settings.settleLimitMs, live);
      return (this.#sight = await takeSight(phone, settled, clock.now(), live));
    });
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
      this.#sight = undefined;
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
    const { clock, journal } = this.#parts;
    const unsent = this.#liveSignal(sight.phone, intent.withdrawn);
    let step = this.#newStep(intent, sight);
    let move: Move;
    try {
      unsent.throwIfAborted();
      move = await prepareMove(action, sight, clock, unsent);
      step = { ...step, touches: move.touches };
      await guard(sight, move.premise, () => clock.now(), unsent);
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
      result = await this.#dispatch(move, sight);
    } catch (error) {
      const { connection } = sight.phone;
      const failure = toFault(connection.aborted ? connection.reason : error);
      throw await this.#recordFailure(step, failure.withState("outcome_unknown"), null);
    }
    await this.#saveDone({ ...step, verdict: result.verdict, after: result.sight.facts }, result.sight).catch(
      (error: unknown) => {
        throw toFault(error).withState("executed");
      },
    );
    this.#sight = result.sight;
    return result;
  }

  /** Sends, settles and verifies. */
  async #dispatch(move: Move, before: Sight): Promise<StepResult> {
    const { clock, settings } = this.#parts;
    const { phone } = before;
    const live = this.#liveSignal(phone);
    const watch = new ScreenWatch(phone.screen, clock, move.expectsChange);
    try {
      await move.send(live);
      const settling = await watch.untilSettled(settings.settleLimitMs, live);
      const after = await takeSight(phone, settling.settled, clock.now(), live);
      return { verdict: await move.judge({ ...settling, before, after }, live), sight: after };
    } finally {
      watch.stop();
    }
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
