import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import type { Mark } from "../core/mark.ts";
import type { SessionRecord, StepRecord } from "../core/records.ts";
import { addUsage, type Usage } from "../core/usage.ts";
import type { Intent } from "./intent.ts";
import type { Journal } from "./journal.ts";
import { Secrecy } from "./secrecy.ts";
import type { Sight } from "./sight.ts";

/** A session's record and steps, kept in step with the journal. */
export class Logbook {
  readonly steps: StepRecord[];
  readonly secrecy = new Secrecy();
  readonly #journal: Journal;
  readonly #clock: Clock;
  #record: SessionRecord;
  /** Steps on different phones can be under way at once. */
  #lastIndex: number;
  /** What has been spent since the last step. */
  #stepUsage: Usage | null = null;

  constructor(record: SessionRecord, earlierSteps: readonly StepRecord[], journal: Journal, clock: Clock) {
    this.#record = record;
    this.steps = [...earlierSteps];
    for (const step of earlierSteps) this.secrecy.noteStep(step);
    this.#lastIndex = earlierSteps.at(-1)?.index ?? 0;
    this.#journal = journal;
    this.#clock = clock;
  }

  get record(): SessionRecord {
    return this.#record;
  }

  stepsOn(deviceId: string): StepRecord[] {
    return this.steps.filter((step) => step.deviceId === deviceId);
  }

  save(change: Partial<SessionRecord>): Promise<void> {
    this.#record = this.secrecy.mask({ ...this.#record, ...change });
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

  draft({ deviceId, action, rationale = {}, decideMs, replay }: Intent, { facts }: Sight): StepRecord {
    const usage = this.#stepUsage;
    this.#stepUsage = null;
    return {
      sessionId: this.#record.sessionId,
      index: ++this.#lastIndex,
      deviceId: deviceId ?? this.#record.deviceIds[0] ?? "",
      startedAt: Math.round(this.#clock.now()),
      action,
      ...(replay && { replayed: replay.place }),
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

  /** Stores a step as it stands, with the screenshot of a sight. No picture is kept that may show a secret. */
  write(step: StepRecord, sight: Sight | null, marks: readonly Mark[] = []): Promise<void> {
    const { secrecy } = this;
    if (secrecy.mayBeOnScreen) return this.#journal.saveStep(secrecy.mask(step), null, []);
    if (this.#record.settings.screenshots === "none")
      return this.#journal.saveStep(secrecy.mask(step), null, secrecy.mask(marks.map(withoutPatch)));
    const { sessionId } = step;
    const screenshot = sight && {
      observationId: sight.facts.observationId,
      sessionId,
      image: sight.image.blob,
    };
    return this.#journal.saveStep(secrecy.mask(step), screenshot, secrecy.mask(marks));
  }

  conclude(step: StepRecord, sight: Sight | null, marks: readonly Mark[] = []): Promise<void> {
    const actMs = Math.round(this.#clock.now()) - step.startedAt;
    const done = this.secrecy.mask({ ...step, timings: { ...step.timings, actMs } });
    this.secrecy.noteStep(step);
    this.steps.splice(this.steps.findLastIndex(({ index }) => index < done.index) + 1, 0, done);
    return this.write(done, sight, marks);
  }
}

/** A patch is a piece of a screenshot, and can be read. */
function withoutPatch({ target, ...mark }: Mark): Mark {
  return { ...mark, target: target && { ...target, patch: null } };
}
