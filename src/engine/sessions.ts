import { Cautions } from "../agent/gate.ts";
import type { Journal } from "../agent/journal.ts";
import type { Caller } from "../agent/pauses.ts";
import { Session } from "../agent/session.ts";
import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault } from "../core/errors.ts";
import type { SessionRecord, SessionSummary, StepRecord } from "../core/records.ts";
import { shorten } from "../core/template.ts";
import { markOf } from "../flows/record/marker.ts";
import type { LinkBook } from "../links/book.ts";
import type { Store } from "../store/store.ts";
import type { EngineEvent } from "./api.ts";
import type { Approvals } from "./approvals.ts";
import type { Assignment } from "./assignment.ts";
import type { Devices } from "./devices.ts";
import type { Holds } from "./holds.ts";
import { aliveSessionIds, holdSessionLock } from "./session-locks.ts";

/** What chooses a session's actions when no script does: a model or a flow. */
export interface Driver {
  toEnd(): Promise<void>;
  instruct(text: string): void;
  useProfile(name: string): void;
}

export type Drive = (session: Session) => Driver;

export interface OpenSession {
  session: Session;
  run?: Driver;
}

interface SessionsParts {
  store: Store;
  devices: Devices;
  approvals: Approvals;
  holds: Holds;
  links: LinkBook;
  clock: Clock;
  emit: (event: EngineEvent) => void;
}

export type SessionDetail = SessionSummary & { steps: StepRecord[] };

/** The sessions of this tab, one per phone at most, and the stored ones of every tab. */
export class Sessions {
  readonly #parts: SessionsParts;
  readonly #cautions = new Map<string, Cautions>();
  readonly #open = new Map<string, OpenSession>();

  constructor(parts: SessionsParts) {
    this.#parts = parts;
  }

  async openForScript(assignment: Assignment): Promise<string> {
    const record = this.#newRecord(assignment);
    await this.#begin(record, [], assignment.caller);
    return record.sessionId;
  }

  /** Resolves at the end of the run. `onOpen` is awaited before anything is sent. */
  async run(
    assignment: Assignment,
    about: Pick<SessionRecord, "model" | "profile" | "flow">,
    drive: Drive,
    onOpen?: (sessionId: string) => Promise<void>,
  ): Promise<SessionDetail> {
    const record = { ...this.#newRecord(assignment), ...about };
    const { session, run } = await this.#begin(record, [], assignment.caller, drive);
    try {
      await onOpen?.(record.sessionId);
    } catch (error) {
      const cause = toFault(error);
      await quietly(() => session.close("failed", cause.message, cause));
      throw cause;
    }
    await run?.toEnd();
    return { ...this.#summarize(session.record), steps: session.logbook.steps };
  }

  /** Lifts a pause, or takes up a session whose tab or worker went away. A run goes on in the background. */
  async resume(
    sessionId: string,
    caller: Caller,
    profile: string | undefined,
    takeUp: (stored: SessionRecord) => Promise<Drive | undefined> | Drive | undefined,
  ): Promise<void> {
    const open = this.#open.get(sessionId);
    if (open) {
      open.session.pauses.lift(caller);
      if (profile !== undefined) open.run?.useProfile(profile);
      return;
    }
    const { status, pauseReason, steps, ...stored } = await this.detail(sessionId);
    if (status !== "interrupted") throw fault(status === "running" ? "session.otherTab" : "session.closed");
    const drive = await takeUp(stored);
    // What the person allowed at Start holds again only if they are the one who resumes.
    const policy = caller === "person" ? stored.policy : { everyStep: stored.policy.everyStep, allowed: [] };
    const { session, run } = await this.#begin(
      { ...stored, policy },
      steps.map(markIfUnfinished),
      caller,
      drive,
    );
    const last = session.logbook.steps.at(-1);
    if (last) await session.logbook.write(last, null).catch(() => undefined);
    run?.toEnd().catch(() => undefined);
  }

  async requireOpen(sessionId: string): Promise<OpenSession> {
    const open = this.#open.get(sessionId);
    if (open) return open;
    const { status } = await this.#stored(sessionId);
    throw fault(
      status === "running"
        ? "session.otherTab"
        : status === "ended"
          ? "session.closed"
          : "session.interrupted",
    );
  }

  owner(deviceId: string): OpenSession | undefined {
    return [...this.#open.values()].find(({ session }) => session.record.deviceIds.includes(deviceId));
  }

  async detail(sessionId: string): Promise<SessionDetail> {
    return { ...(await this.#stored(sessionId)), steps: await this.#parts.store.steps(sessionId) };
  }

  /** For a session that no tab is running. */
  async amendStored(record: SessionRecord): Promise<void> {
    await this.#parts.store.saveSession(record);
    this.#parts.emit({ type: "session", session: this.#summarize(record) });
  }

  async list(): Promise<SessionSummary[]> {
    const alive = await aliveSessionIds();
    return (await this.#parts.store.sessions()).map((record) => this.#summarize(record, alive));
  }

  /** The picture that a model or the person is deciding on is stored only with its step. */
  async screenshot(observationId: string): Promise<Blob | undefined> {
    const sights = [
      ...Array.from(this.#open.values(), ({ session }) =>
        session.logbook.secrecy.mayBeOnScreen ? undefined : session.sight,
      ),
      ...this.#parts.approvals.sights(),
    ];
    const current = sights.find((sight) => sight?.facts.observationId === observationId);
    return current?.image.blob ?? (await this.#parts.store.screenshot(observationId));
  }

  #newRecord({ deviceId, caller, ...assignment }: Assignment): SessionRecord {
    return {
      sessionId: crypto.randomUUID(),
      ...assignment,
      deviceIds: [deviceId],
      model: null,
      profile: null,
      plan: [],
      notes: "",
      instructions: [],
      spent: { operations: 0, activeMs: 0 },
      usage: null,
      startedAt: Math.round(this.#parts.clock.now()),
      endedAt: null,
      outcome: null,
      summary: "",
      error: null,
    };
  }

  async #begin(
    record: SessionRecord,
    earlierSteps: StepRecord[],
    caller: Caller,
    drive?: Drive,
  ): Promise<OpenSession> {
    const { devices, approvals, holds, links, clock, emit } = this.#parts;
    const {
      sessionId,
      deviceIds: [deviceId = ""],
    } = record;
    const phone = devices.phoneFor(deviceId);
    const checkFree = (): void => {
      phone();
      const owner = this.owner(deviceId);
      if (owner) throw fault("phone.owned", { objective: shorten(owner.session.record.objective, 80) });
    };
    checkFree();
    await (caller === "person" ? holds.set(deviceId, false) : holds.refuseIfHeld(deviceId));
    // Again, and claimed before the next await, so that two calls at once cannot both get the phone.
    checkFree();
    const lock = holdSessionLock(sessionId);
    const release = (): void => {
      this.#open.delete(sessionId);
      void lock.then((unlock) => unlock());
    };
    // Only the person's own start wipes the slate.
    const cautions = (caller === "script" ? this.#cautions.get(deviceId) : undefined) ?? new Cautions();
    this.#cautions.set(deviceId, cautions);
    const approver = approvals.approverFor(record, deviceId);
    const session = new Session({
      record,
      earlierSteps,
      phone,
      journal: this.#journal(release),
      approver,
      links,
      marker: markOf,
      cautions,
      clock,
    });
    const open = drive ? { session, run: drive(session) } : { session };
    this.#open.set(sessionId, open);

    session.pauses.onChange.on(() => {
      if (!session.ended.aborted) void holds.set(deviceId, session.pauses.current?.by === "person");
      emit({ type: "session", session: this.#summarize(session.record) });
    });
    try {
      await lock;
      await session.logbook.save({});
    } catch (error) {
      release();
      throw error;
    }
    return open;
  }

  #journal(release: () => void): Journal {
    const { store, emit } = this.#parts;
    return {
      saveSession: async (record) => {
        try {
          await store.saveSession(record);
          if (record.outcome === null) emit({ type: "session", session: this.#summarize(record) });
        } finally {
          // The phone is free and the page is told even when the ending could not be stored.
          if (record.outcome !== null) {
            release();
            emit({ type: "session", session: this.#summarize(record) });
          }
        }
      },
      saveStep: async (step, screenshot, marks) => {
        await store.saveStep(step, screenshot, marks);
        emit({ type: "step", step });
      },
    };
  }

  async #stored(sessionId: string): Promise<SessionSummary> {
    // Locks first: a session that ends in between then reads as ended, never as interrupted.
    const alive = await aliveSessionIds();
    const record = await this.#parts.store.session(sessionId);
    if (!record) throw fault("session.unknown", { sessionId: shorten(sessionId, 80) });
    return this.#summarize(record, alive);
  }

  #summarize(record: SessionRecord, aliveElsewhere?: Set<string>): SessionSummary {
    if (record.outcome !== null) return { ...record, status: "ended", pauseReason: null };
    const open = this.#open.get(record.sessionId);
    const pause = open?.session.pauses.current;
    if (pause) return { ...record, status: "paused", pauseReason: pause.reason?.toJSON() ?? null };
    const isAlive = open !== undefined || aliveElsewhere?.has(record.sessionId);
    return { ...record, status: isAlive ? "running" : "interrupted", pauseReason: null };
  }
}

function markIfUnfinished(step: StepRecord): StepRecord {
  return step.verdict || step.error
    ? step
    : { ...step, error: fault("session.cutShort").withState("outcome_unknown").toJSON() };
}
