import { quietly } from "../core/abort.ts";
import type { Action } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import type { Rationale, SessionRecord, StepRecord } from "../core/records.ts";
import { addUsage, type Usage } from "../core/usage.ts";
import type { Journal } from "./journal.ts";
import type { Sight } from "./sight.ts";

export interface Intent {
  observationId: string;
  action: Action;
  rationale?: Rationale;
  decideMs?: number;
}

/** A session's record and steps, kept in step with the journal. */
export class Logbook {
  readonly steps: StepRecord[];
  readonly #journal: Journal;
  readonly #clock: Clock;
  #record: SessionRecord;
  /** What has been spent since the last step. */
  #stepUsage: Usage | null = null;

  constructor(record: SessionRecord, earlierSteps: readonly StepRecord[], journal: Journal, clock: Clock) {
    this.#record = record;
    this.steps = [...earlierSteps];
    this.#journal = journal;
    this.#clock = clock;
  }

  get record(): SessionRecord {
    return this.#record;
  }

  save(change: Partial<SessionRecord>): Promise<void> {
    this.#record = { ...this.#record, ...change };
    return this.#journal.saveSession(this.#record);
  }

  /** If this write fails, the session's ending carries the change. */
  amend(change: Partial<SessionRecord>): void {
    const saving = this.save(change);
    void quietly(() => saving);
  }

  spend(usage: Usage): void {
    this.#stepUsage = addUsage(this.#stepUsage, usage);
    this.amend({ usage: addUsage(this.#record.usage, usage) });
  }

  draft({ action, rationale = {}, decideMs }: Intent, { facts }: Sight): StepRecord {
    const usage = this.#stepUsage;
    this.#stepUsage = null;
    return {
      sessionId: this.#record.sessionId,
      index: this.steps.length + 1,
      deviceId: this.#record.deviceIds[0] ?? "",
      startedAt: Math.round(this.#clock.now()),
      action,
      rationale,
      before: facts,
      after: null,
      touches: [],
      clearances: [],
      verdict: null,
      error: null,
      usage,
      timings: decideMs === undefined ? {} : { decideMs },
    };
  }

  /** Stores a step as it stands, with the screenshot of a sight. */
  write(step: StepRecord, sight: Sight | null): Promise<void> {
    const { sessionId } = step;
    return this.#journal.saveStep(
      step,
      sight && { observationId: sight.facts.observationId, sessionId, image: sight.image.blob },
    );
  }

  conclude(step: StepRecord, sight: Sight | null): Promise<void> {
    const actMs = Math.round(this.#clock.now()) - step.startedAt;
    const done = { ...step, timings: { ...step.timings, actMs } };
    this.steps.push(done);
    return this.write(done, sight);
  }
}
