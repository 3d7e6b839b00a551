import { Cautions } from "../agent/gate.ts";
import type { Caller } from "../agent/pauses.ts";
import { Session } from "../agent/session.ts";
import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import type { SessionRecord, StepRecord } from "../core/records.ts";
import { SessionMarker } from "../flows/record/session-marker.ts";
import type { LinkBook } from "../links/book.ts";
import { mayBeSamePhone } from "../phone/identify.ts";
import { Admissions, type Application } from "./admissions.ts";
import type { Assignment } from "./assignment.ts";
import type { Devices } from "./devices.ts";
import type { Holds } from "./holds.ts";
import type { Ownership } from "./ownership.ts";
import { sessionJournal } from "./session-journal.ts";
import { holdSessionLock } from "./session-locks.ts";
import { markIfUnfinished, newRecord, resumedRecord, withPhonesBound } from "./session-records.ts";
import {
  SessionRegister,
  type Driver,
  type OpenSession,
  type RegisterParts,
  type SessionDetail,
} from "./session-register.ts";

export type { SessionDetail };

export type Drive = (session: Session) => Driver;

interface SessionsParts extends RegisterParts {
  devices: Devices;
  holds: Holds;
  ownership: Ownership;
  links: LinkBook;
  clock: Clock;
}

interface Beginning extends Pick<Application, "caller" | "confirm"> {
  earlierSteps?: StepRecord[];
  drive?: Drive | undefined;
  waitMs?: number;
  isPersonsOwn?: boolean;
}

/** Begins this tab's sessions, new or interrupted. */
export class Sessions extends SessionRegister {
  readonly admissions: Admissions;
  readonly #parts: SessionsParts;
  /** By identity, the latest last. */
  readonly #cautions = new Map<string, Cautions>();

  constructor(parts: SessionsParts) {
    super(parts);
    this.#parts = parts;
    this.admissions = new Admissions(parts);
    parts.devices.onRelease.on((deviceId) => this.#endAllOn(deviceId));
  }

  async openForScript(assignment: Assignment): Promise<string> {
    const { caller } = assignment;
    const record = newRecord(assignment, await this.#parts.store.settings(), this.#parts);
    await this.#begin(record, { caller, isPersonsOwn: caller === "person" });
    return record.sessionId;
  }

  /** Waits a while for a busy phone, and resolves at the end of the run. `onOpen` is awaited before anything is sent. */
  async run(
    assignment: Assignment,
    about: Pick<SessionRecord, "model" | "profile" | "flow">,
    drive: Drive,
    onOpen?: (sessionId: string) => Promise<void>,
  ): Promise<SessionDetail> {
    const record = { ...newRecord(assignment, await this.#parts.store.settings(), this.#parts), ...about };
    const { session, run } = await this.#begin(record, {
      caller: assignment.caller,
      drive,
      waitMs: record.settings.busyWaitMs,
    });
    try {
      await onOpen?.(record.sessionId);
    } catch (error) {
      const cause = toFault(error);
      await quietly(() => session.close("failed", cause.message, cause));
      throw cause;
    }
    await run?.toEnd();
    return { ...this.summaryOf(session.record), steps: session.logbook.steps };
  }

  /** Lifts a pause, or takes up a session whose tab or worker went away. A run goes on in the background. */
  async resume(
    sessionId: string,
    caller: Caller,
    profile: string | undefined,
    takeUp: (stored: SessionRecord) => Promise<Drive | undefined> | Drive | undefined,
  ): Promise<void> {
    const open = this.open.get(sessionId);
    if (open) {
      refuseOtherModel(open.session.record, caller, profile);
      open.session.pauses.lift(caller);
      if (profile !== undefined) open.run?.useProfile(profile);
      return;
    }
    const { status, pauseReason, steps, ...stored } = await this.detail(sessionId);
    if (status !== "interrupted") throw fault(status === "running" ? "session.otherTab" : "session.closed");
    refuseOtherModel(stored, caller, profile);
    const drive = await takeUp(stored);
    const { store } = this.#parts;
    const earlierSteps = steps.map(markIfUnfinished);
    const { session, run } = await this.#begin(resumedRecord(stored, caller, await store.settings()), {
      caller,
      drive,
      earlierSteps,
      // Another call may have resumed and ended it meanwhile.
      async confirm() {
        if ((await store.session(sessionId))?.outcome !== null) throw fault("session.closed");
      },
    });
    for (const step of earlierSteps.filter((each, at) => each !== steps[at]))
      await quietly(() => session.logbook.write(step, null));
    run?.toEnd().catch(() => undefined);
  }

  /** A script may stop the person's run, which is safe, but must not get its phones that way. */
  async stop({ session, startedBy }: OpenSession, caller: Caller, cause: Fault): Promise<void> {
    const held = [caller, startedBy].includes("person") ? session.record.deviceIds : [];
    await Promise.all([
      ...held.map((deviceId) => this.#parts.holds.set(deviceId, true)),
      session.close("cancelled", cause.message, cause),
    ]);
  }

  async #begin(
    begun: SessionRecord,
    { caller, confirm, earlierSteps = [], drive, waitMs = 0, isPersonsOwn = false }: Beginning,
  ): Promise<OpenSession> {
    const { store, approvals, holds, links, clock, emit } = this.#parts;
    const { sessionId, objective, deviceIds, flow } = begun;
    const claimant = { sessionId, objective, driver: flow ? "flow" : drive ? "model" : "script" } as const;
    const controls = await this.admissions.admit({ claimant, deviceIds, caller, waitMs, confirm });
    const record = await withPhonesBound(begun, controls).catch(async (error: unknown) => {
      await Promise.all(controls.map((control) => control.end()));
      throw error;
    });
    const lock = holdSessionLock(sessionId);
    const release = async (): Promise<void> => {
      this.open.delete(sessionId);
      void lock.then((unlock) => unlock());
      await Promise.all(controls.map((control) => control.end()));
    };
    const phones = controls.map((control) => ({
      deviceId: control.deviceId,
      phone: () => control.take(),
      approver: approvals.approverFor(record, control.deviceId),
      cautions: this.#cautionsFor(control.identity, caller),
    }));
    let running: Session | undefined;
    const journal = sessionJournal({
      store,
      running: () => running,
      onSession: (saved) => emit({ type: "session", session: this.summaryOf(saved) }),
      onStep: (step) => emit({ type: "step", step }),
      onEnd: release,
    });
    const marker = new SessionMarker((): Session => session, clock);
    const session = new Session({
      record,
      earlierSteps,
      phones,
      journal,
      links,
      allowances: () => approvals.allowances.list().catch(() => []),
      marker: (input) => marker.mark(input),
      onFinished: () => marker.markEnding(),
      isScripted: !drive,
      clock,
    });
    const open = {
      session,
      controls,
      isPersonsOwn,
      startedBy: caller,
      ...(drive && { run: drive(session) }),
    };
    this.open.set(sessionId, open);

    session.logbook.onSecretLearned.on((secret) => emit({ type: "secret", secret }));
    let wasWithPerson = false;
    session.pauses.onChange.on(() => {
      const isWithPerson = session.pauses.current?.by === "person";
      // Any other pause leaves the holds alone: one may stem from the person's Stop of another session.
      if (isWithPerson !== wasWithPerson && !session.ended.aborted)
        for (const deviceId of deviceIds) void holds.set(deviceId, isWithPerson);
      wasWithPerson = isWithPerson;
      emit({ type: "session", session: this.summaryOf(session.record) });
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

  /** Only the person's own start wipes the slate. */
  #cautionsFor(identity: string, caller: Caller): Cautions {
    const [, earlier] = [...this.#cautions].findLast(([known]) => mayBeSamePhone(known, identity)) ?? [];
    const cautions = (caller === "script" ? earlier : undefined) ?? new Cautions();
    this.#cautions.delete(identity);
    this.#cautions.set(identity, cautions);
    return cautions;
  }

  #endAllOn(deviceId: string): void {
    const released = fault("phone.released");
    for (const { deviceIds, stop } of this.admissions.waiters)
      if (deviceIds.includes(deviceId)) stop(released);
    for (const open of this.open.values())
      if (open.session.record.deviceIds.includes(deviceId))
        void quietly(() => this.stop(open, "script", released));
  }
}

/** The person chose where this run's screenshots go. */
function refuseOtherModel(record: SessionRecord, caller: Caller, profile: string | undefined): void {
  const isOther = profile !== undefined && profile !== record.profile;
  if (isOther && caller === "script" && record.startedBy !== "script") throw fault("session.personsModel");
}
