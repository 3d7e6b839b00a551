import { createError, describeError, isNamed } from "../core/messages/errors.ts";
import type { Profile, Secrets } from "../core/records/profile.ts";
import type { RecordedInput, RecordedInputs } from "../core/records/recorded-input.ts";
import type { Redaction, ScreenshotRecord, SessionRecord, StepRecord } from "../core/records/records.ts";
import { defaultSettings, type Settings } from "../core/settings.ts";
import { BatchStore } from "./batch-store.ts";
import { BulkStore } from "./bulk-store.ts";
import { FlowStore } from "./flow-store.ts";
import { LinkStore } from "./link-store.ts";
import { keysOf, openDatabase, type Database, type Preferences } from "./schema.ts";
import { SessionEraser } from "./session-eraser.ts";

export type PreferenceStore = Pick<Store, "preference" | "updatePreference">;

/** Everything that outlives the page. It caches nothing, because other tabs share the database. */
export class Store {
  readonly links = new LinkStore((work) => this.#use(work));
  readonly flows = new FlowStore((work) => this.#use(work));
  readonly batches = new BatchStore((work) => this.#use(work));
  readonly eraser = new SessionEraser((work) => this.#use(work));
  readonly bulk = new BulkStore((work) => this.#use(work));
  #database: Promise<Database> | undefined;

  async saveSession(session: SessionRecord): Promise<void> {
    await this.#use((database) => database.put("sessions", session));
  }

  /** It is one transaction, so that a stored step always has its picture. */
  async saveStep(
    step: StepRecord,
    screenshot: ScreenshotRecord | null,
    marks: readonly RecordedInput[] = [],
  ): Promise<void> {
    const { sessionId, index } = step;
    await this.#use((database) => {
      const transaction = database.transaction(["steps", "screenshots", "marks"], "readwrite");
      return Promise.all([
        transaction.objectStore("steps").put(step),
        screenshot && transaction.objectStore("screenshots").put(screenshot),
        marks.length > 0 && transaction.objectStore("marks").put({ sessionId, index, marks: [...marks] }),
        transaction.done,
      ]);
    });
  }

  /** Masks a secret in what a session has stored, and gives the masked steps. */
  redact(sessionId: string, redaction: Redaction): Promise<StepRecord[]> {
    return this.#use(async (database) => {
      const transaction = database.transaction(["steps", "screenshots", "marks"], "readwrite");
      const steps = transaction.objectStore("steps");
      const marks = transaction.objectStore("marks");
      const rewrite = async (step: StepRecord): Promise<StepRecord> => {
        const redacted = redaction.step(step);
        const stored = await marks.get([sessionId, step.index]);
        await steps.put(redacted);
        if (stored) await marks.put({ ...stored, marks: redaction.marks(stored.marks, step) });
        return redacted;
      };
      const [redacted] = await Promise.all([
        steps.getAll(keysOf(sessionId)).then((all) => Promise.all(all.map(rewrite))),
        ...redaction.pictureIds.map((id) => transaction.objectStore("screenshots").delete(id)),
        transaction.done,
      ]);
      return redacted;
    });
  }

  async session(sessionId: string): Promise<SessionRecord | undefined> {
    const session = await this.#use((database) => database.get("sessions", sessionId));
    return session && withEverySetting(session);
  }

  /** Newest first. */
  async sessions(startedUntil = Infinity): Promise<SessionRecord[]> {
    const all = await this.#use((database) =>
      database.getAllFromIndex("sessions", "startedAt", IDBKeyRange.upperBound(startedUntil)),
    );
    return all.reverse().map(withEverySetting);
  }

  /** Newest first. It reads no further than it must, so a first page costs the same however many there are. */
  searchSessions(
    matches: (session: SessionRecord) => boolean,
    limit: number,
    after?: Pick<SessionRecord, "startedAt" | "sessionId">,
  ): Promise<SessionRecord[]> {
    return this.#use(async (database) => {
      const found: SessionRecord[] = [];
      const range = after ? IDBKeyRange.upperBound(after.startedAt) : null;
      for await (const { value } of database
        .transaction("sessions")
        .store.index("startedAt")
        .iterate(range, "prev")) {
        const wasShown = value.startedAt === after?.startedAt && value.sessionId >= after.sessionId;
        if (!wasShown && matches(value) && found.push(withEverySetting(value)) === limit) break;
      }
      return found;
    });
  }

  steps(sessionId: string): Promise<StepRecord[]> {
    return this.#use((database) => database.getAll("steps", keysOf(sessionId)));
  }

  marks(sessionId: string): Promise<RecordedInputs[]> {
    return this.#use((database) => database.getAll("marks", keysOf(sessionId)));
  }

  async screenshot(observationId: string): Promise<Blob | undefined> {
    return (await this.#use((database) => database.get("screenshots", observationId)))?.image;
  }

  profiles(): Promise<Profile[]> {
    return this.#use((database) => database.getAll("profiles"));
  }

  secrets(name: string): Promise<Secrets | undefined> {
    return this.#use((database) => database.get("secrets", name));
  }

  /** Deletes a profile and its secrets, and writes what takes its place, in one transaction. */
  async replaceProfile(
    name: string,
    next: { profile: Profile; secrets: Secrets | undefined } | undefined,
  ): Promise<void> {
    await this.#use((database) => {
      const transaction = database.transaction(["profiles", "secrets"], "readwrite");
      const profiles = transaction.objectStore("profiles");
      const secrets = transaction.objectStore("secrets");
      return Promise.all([
        profiles.delete(name),
        secrets.delete(name),
        next && profiles.put(next.profile),
        next?.secrets && secrets.put(next.secrets),
        transaction.done,
      ]);
    });
  }

  async preference<Name extends keyof Preferences>(name: Name): Promise<Preferences[Name] | undefined> {
    return (await this.#use((database) => database.get("preferences", name))) as
      Preferences[Name] | undefined;
  }

  async settings(): Promise<Settings> {
    return { ...defaultSettings, ...(await this.preference("settings")) };
  }

  /** Reads and writes in one transaction, since other tabs share the database. */
  async updatePreference<Name extends keyof Preferences>(
    name: Name,
    update: (current: Preferences[Name] | undefined) => Preferences[Name],
  ): Promise<void> {
    await this.#use(async (database) => {
      const { store, done } = database.transaction("preferences", "readwrite");
      const write = store
        .get(name)
        .then((current) => store.put(update(current as Preferences[Name] | undefined), name));
      await Promise.all([write, done]);
    });
  }

  async #use<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
    const forget = (): void => (this.#database = undefined);
    try {
      this.#database ??= openDatabase(forget).catch((error: unknown) => {
        forget();
        throw error;
      });
      return await work(await this.#database);
    } catch (error) {
      throw isNamed(error, "QuotaExceededError")
        ? createError("store.full")
        : createError("store.failed", { detail: describeError(error) });
    }
  }
}

/** A session from an earlier version lacks the settings that came later. */
function withEverySetting(session: SessionRecord): SessionRecord {
  return { ...session, settings: { ...defaultSettings, ...session.settings } };
}
