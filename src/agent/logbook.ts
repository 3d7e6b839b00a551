import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import { Emitter } from "../core/emitter.ts";
import { Fault } from "../core/errors.ts";
import type { Mark } from "../core/mark.ts";
import type { SessionRecord, StepRecord } from "../core/records.ts";
import { addUsage, type Usage } from "../core/usage.ts";
import type { Intent } from "./intent.ts";
import type { Journal } from "./journal.ts";
import { Secrecy, wordsIn } from "./secrecy.ts";
import type { Sight } from "./sight.ts";

/** Hiding every "a" or "12" would leave a record that nobody can read. */
const shortestLearnedSecret = 4;
const longestDumpMs = 60_000;

/** A session's record and steps, kept in step with the journal. All that is stored passes through here, and is redacted. */
export class Logbook {
  readonly steps: StepRecord[];
  readonly secrecy = new Secrecy();
  readonly onSecretLearned = new Emitter<string>();
  readonly #journal: Journal;
  readonly #clock: Clock;
  #record: SessionRecord;
  /** Steps on different phones can be under way at once. */
  #lastIndex: number;
  /** What has been spent since the last step. */
  #stepUsage: Usage | null = null;
  /** The words on each stored picture, by its id, since any of them may turn out to be a secret. */
  readonly #pictureWords = new Map<string, string>();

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

  /** What was spent since this was last asked. */
  takeUsage(): Usage | null {
    const usage = this.#stepUsage;
    this.#stepUsage = null;
    return usage;
  }

  draft({ deviceId, action, rationale = {}, decideMs, replay }: Intent, { facts }: Sight): StepRecord {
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
      usage: this.takeUsage(),
      timings: decideMs === undefined ? {} : { decideMs },
    };
  }

  /** Whether a step that is written now would have this picture. */
  keepsPictureOf(sight: Sight): boolean {
    return this.#record.settings.screenshots !== "none" && !this.secrecy.mayShowIn(sight);
  }

  /** Stores a step as it stands, with the screenshot of a sight. No picture is kept that may show a secret. */
  async write(step: StepRecord, sight: Sight | null, marks: readonly Mark[] = []): Promise<void> {
    const { secrecy } = this;
    const kept = sight && this.keepsPictureOf(sight) ? sight : null;
    const screenshot = kept && {
      observationId: kept.facts.observationId,
      sessionId: step.sessionId,
      image: kept.image.blob,
    };
    // A patch is a piece of the picture from before the step.
    const keepsPatches = secrecy.hasSecrets
      ? this.#pictureWords.has(step.before.observationId)
      : this.#record.settings.screenshots !== "none";
    const keptMarks = secrecy.mayBeOnScreen ? [] : keepsPatches ? marks : marks.map(withoutPatch);
    await this.#journal.saveStep(secrecy.mask(step), screenshot, secrecy.mask(keptMarks));
    if (kept) this.#watchForSecrets(kept);
  }

  conclude(step: StepRecord, sight: Sight | null, marks: readonly Mark[] = []): Promise<void> {
    const actMs = Math.round(this.#clock.now()) - step.startedAt;
    const done = this.secrecy.mask({ ...step, timings: { ...step.timings, actMs } });
    this.secrecy.noteStep(step);
    this.steps.splice(this.steps.findLastIndex(({ index }) => index < done.index) + 1, 0, done);
    return this.write(done, sight, marks);
  }

  /** Text that was meant for a password field is a secret from now on, and in all that the session has stored. */
  async learnSecret(value: string): Promise<void> {
    if (value.length < shortestLearnedSecret || !this.secrecy.add(value, "planner")) return;
    this.onSecretLearned.emit(value);
    this.steps.splice(0, Infinity, ...this.secrecy.mask(this.steps));
    await Promise.all([this.save({}), this.#redactStored()]);
  }

  /** A picture is stored before its tree is there. */
  #watchForSecrets({ facts: { observationId }, tree }: Sight): void {
    if (this.#pictureWords.has(observationId)) return;
    this.#pictureWords.set(observationId, "");
    void quietly(async () => {
      const result = await tree.within(longestDumpMs, this.#clock, new AbortController().signal);
      if (result instanceof Fault) return;
      const words = wordsIn(result);
      this.#pictureWords.set(observationId, words);
      if (this.secrecy.isIn(words)) await this.#redactStored();
    });
  }

  #redactStored(): Promise<void> {
    const { secrecy } = this;
    const pictureIds = [...this.#pictureWords].filter(([, words]) => secrecy.isIn(words)).map(([id]) => id);
    for (const id of pictureIds) this.#pictureWords.delete(id);
    return this.#journal.redact(this.#record.sessionId, {
      pictureIds,
      step: (step) => secrecy.mask(step),
      marks: (marks, { before }) =>
        secrecy.mask(pictureIds.includes(before.observationId) ? marks.map(withoutPatch) : marks),
    });
  }
}

/** A patch is a piece of a screenshot, and can be read. */
function withoutPatch({ target, ...mark }: Mark): Mark {
  return { ...mark, target: target && { ...target, patch: null } };
}
