import { Cautions } from "../agent/gate.ts";
import type { Caller } from "../agent/pauses.ts";
import { Session } from "../agent/session.ts";
import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault } from "../core/errors.ts";
import type { SessionRecord, SessionSummary, StepRecord } from "../core/records.ts";
import { defaultSettings } from "../core/settings.ts";
import { shorten } from "../core/template.ts";
import { markOf } from "../flows/record/marker.ts";
import type { LinkBook } from "../links/book.ts";
import type { Store } from "../store/store.ts";
import type { EngineEvent } from "./api.ts";
import type { Approvals } from "./approvals.ts";
import type { Assignment } from "./assignment.ts";
import type { Devices } from "./devices.ts";
import type { Holds } from "./holds.ts";
import type { Ownership } from "./ownership.ts";
import { takeControl, type PhoneControl } from "./phone-control.ts";
import { sessionJournal } from "./session-journal.ts";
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
  controls: PhoneControl[];
}

interface SessionsParts {
  store: Store;
  devices: Devices;
  approvals: Approvals;
  holds: Holds;
  ownership: Ownership;
  links: LinkBook;
  clock: Clock;
  emit: (event: EngineEvent) => void;
}

export type SessionDetail = SessionSummary & { steps: StepRecord[] };

/** The sessions of this tab, and the stored ones of every tab. */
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

  /** Waits a while for a busy phone, and resolves at the end of the run. `onOpen` is awaited before anything is sent. */
  async run(
    assignment: Assignment,
    about: Pick<SessionRecord, "model" | "profile" | "flow">,
    drive: Drive,
    onOpen?: (sessionId: string) => Promise<void>,
  ): Promise<SessionDetail> {
    const record = { ...this.#newRecord(assignment), ...about };
    const { session, run } = await this.#begin(
      record,
      [],
      assignment.caller,
      drive,
      record.settings.busyWaitMs,
    );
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

  find(sessionId: string): OpenSession | undefined {
    return this.#open.get(sessionId);
  }

  /** The session of this tab that controls the phone, or else one that is waiting for it to come back. */
  owner(deviceId: string): OpenSession | undefined {
    const using = [...this.#open.values()].filter(({ session }) =>
      session.record.deviceIds.includes(deviceId),
    );
    return (
      using.find(({ controls }) => controls.some((each) => each.deviceId === deviceId && each.isHeld)) ??
      using[0]
    );
  }

  async detail(sessionId: string): Promise<SessionDetail> {
    return { ...(await this.#stored(sessionId)), steps: await this.#parts.store.steps(sessionId) };
  }

  /** For a session that no tab is running. */
  async amendStored(record: SessionRecord): Promise<void> {
    await this.#parts.store.saveSession(record);
    this.#parts.emit({ type: "session", session: this.#summarize(record) });
  }

  /** Locks first: a session that ends in between then reads as ended, never as interrupted. */
  async summarize(read: () => Promise<SessionRecord[]>): Promise<SessionSummary[]> {
    const alive = await aliveSessionIds();
    return (await read()).map((record) => this.#summarize(record, alive));
  }

  async pin(sessionId: string, pinned: boolean): Promise<void> {
    const open = this.#open.get(sessionId);
    if (open) return open.session.logbook.save({ pinned });
    const { status, pauseReason, ...record } = await this.#stored(sessionId);
    if (status === "running") throw fault("session.otherTab");
    await this.amendStored({ ...record, pinned });
  }

  announceDeleted(sessionIds: string[]): void {
    if (sessionIds.length > 0) this.#parts.emit({ type: "deleted", sessionIds });
  }

  /** The picture that a model or the person is deciding on is stored only with its step. */
  async screenshot(observationId: string): Promise<Blob | undefined> {
    const sights = [
      ...[...this.#open.values()].flatMap(({ session: { logbook, seats } }) =>
        logbook.secrecy.mayBeOnScreen ? [] : seats.map(({ sight }) => sight),
      ),
      ...this.#parts.approvals.sights(),
    ];
    const current = sights.find((sight) => sight?.facts.observationId === observationId);
    return current?.image.blob ?? (await this.#parts.store.screenshot(observationId));
  }

  #newRecord({ caller, ...assignment }: Assignment): SessionRecord {
    const nameOf = (deviceId: string): [string, string] => [
      deviceId,
      this.#parts.devices.require(deviceId).info.name,
    ];
    return {
      sessionId: crypto.randomUUID(),
      ...assignment,
      // A batch keeps the settings that it began with, which may lack later ones.
      settings: { ...defaultSettings, ...assignment.settings },
      phoneNames: Object.fromEntries(assignment.deviceIds.map(nameOf)),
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
    waitMs = 0,
  ): Promise<OpenSession> {
    const { store, approvals, holds, links, clock, emit } = this.#parts;
    const { sessionId, deviceIds } = record;
    const controls = await this.#takePhones(record, caller, drive !== undefined, waitMs);
    const lock = holdSessionLock(sessionId);
    const release = async (): Promise<void> => {
      this.#open.delete(sessionId);
      void lock.then((unlock) => unlock());
      await Promise.all(controls.map((control) => control.end()));
    };
    const phones = controls.map((control) => {
      const { deviceId, identity } = control;
      // Only the person's own start wipes the slate.
      const cautions = (caller === "script" ? this.#cautions.get(identity) : undefined) ?? new Cautions();
      this.#cautions.set(identity, cautions);
      return {
        deviceId,
        phone: () => control.take(),
        approver: approvals.approverFor(record, deviceId),
        cautions,
      };
    });
    let running: Session | undefined;
    const journal = sessionJournal({
      store,
      running: () => running,
      onSession: (saved) => emit({ type: "session", session: this.#summarize(saved) }),
      onStep: (step) => emit({ type: "step", step }),
      onEnd: release,
    });
    const session = new Session({
      record,
      earlierSteps,
      phones,
      journal,
      links,
      marker: markOf,
      isScripted: !drive,
      clock,
    });
    const open = { session, controls, ...(drive && { run: drive(session) }) };
    this.#open.set(sessionId, open);

    session.pauses.onChange.on(() => {
      const isWithPerson = session.pauses.current?.by === "person";
      if (!session.ended.aborted) for (const deviceId of deviceIds) void holds.set(deviceId, isWithPerson);
      emit({ type: "session", session: this.#summarize(session.record) });
    });
    try {
      await lock;
      await session.logbook.save({});
      if (drive) running = session;
    } catch (error) {
      const cause = toFault(error);
      await quietly(() => session.close("failed", cause.message, cause));
      throw error;
    }
    return open;
  }

  async #takePhones(
    record: SessionRecord,
    caller: Caller,
    isRun: boolean,
    waitMs: number,
  ): Promise<PhoneControl[]> {
    const { holds } = this.#parts;
    const { sessionId, objective, deviceIds, flow } = record;
    const driver = flow ? "flow" : isRun ? "model" : "script";
    const refuseIfHeld = (): Promise<unknown> =>
      Promise.all(caller === "script" ? deviceIds.map((deviceId) => holds.refuseIfHeld(deviceId)) : []);
    await refuseIfHeld();
    const controls = await takeControl(deviceIds, { sessionId, objective, driver }, waitMs, this.#parts);
    try {
      // Again: it may be the person's Stop that freed the phone.
      await refuseIfHeld();
      if (caller === "person") await Promise.all(deviceIds.map((deviceId) => holds.set(deviceId, false)));
      return controls;
    } catch (error) {
      await Promise.all(controls.map((control) => control.end()));
      throw error;
    }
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
