import type { Caller } from "../../agent/session/pauses.ts";
import type { Session } from "../../agent/session/session.ts";
import { createError } from "../../core/messages/errors.ts";
import type { SessionRecord, SessionSummary, StepRecord } from "../../core/records/records.ts";
import { shorten } from "../../core/messages/template.ts";
import type { Store } from "../../store/store.ts";
import type { EngineEvent } from "../events.ts";
import type { Approvals } from "./approvals.ts";
import type { PhoneClaim } from "../access/phone-claim.ts";
import type { Locks } from "../locks.ts";

/** A session holds this lock while it is open, which tells every tab that it is alive. */
export const lockPrefix = "tapline-session:";

/** What chooses a session's actions when no script does: a model or a flow. */
export interface Driver {
  toEnd(): Promise<void>;
  instruct(text: string): void;
  useProfile(name: string): void;
}

export interface OpenSession {
  startedBy: Caller;
  session: Session;
  run?: Driver;
  controls: PhoneClaim[];
  /** The page drives it, under rules that a script could not have chosen. */
  isPersonsOwn: boolean;
}

export interface RegisterDeps {
  store: Store;
  approvals: Approvals;
  locks: Locks;
  emit: (event: EngineEvent) => void;
}

export type SessionDetail = SessionSummary & { steps: StepRecord[] };

/** Finds the open sessions of this tab, and the stored ones of every tab. */
export class SessionRegister {
  protected readonly open = new Map<string, OpenSession>();
  readonly #deps: RegisterDeps;

  constructor(deps: RegisterDeps) {
    this.#deps = deps;
  }

  /** The ids of the sessions that are open in any tab. */
  readonly aliveIds = (): Promise<Set<string>> => this.#deps.locks.held(lockPrefix);

  async requireOpen(sessionId: string): Promise<OpenSession> {
    const open = this.open.get(sessionId);
    if (open) return open;
    const { status } = await this.#stored(sessionId);
    throw createError(
      status === "running"
        ? "session.otherTab"
        : status === "ended"
          ? "session.closed"
          : "session.interrupted",
    );
  }

  find(sessionId: string): OpenSession | undefined {
    return this.open.get(sessionId);
  }

  /** The session of this tab that controls the phone, or else one that is waiting for it to come back. */
  owner(deviceId: string): OpenSession | undefined {
    const using = [...this.open.values()].filter(({ session }) =>
      session.record.deviceIds.includes(deviceId),
    );
    return (
      using.find(({ controls }) => controls.some((each) => each.deviceId === deviceId && each.isHeld)) ??
      using[0]
    );
  }

  async detail(sessionId: string): Promise<SessionDetail> {
    return { ...(await this.#stored(sessionId)), steps: await this.#deps.store.steps(sessionId) };
  }

  /** For a session that no tab is running. */
  async amendStored(record: SessionRecord): Promise<void> {
    await this.#deps.store.saveSession(record);
    this.#deps.emit({ type: "session", session: this.summaryOf(record) });
  }

  /** Locks first: a session that ends in between then reads as ended, never as interrupted. */
  async summarize(read: () => Promise<SessionRecord[]>): Promise<SessionSummary[]> {
    const alive = await this.aliveIds();
    return (await read()).map((record) => this.summaryOf(record, alive));
  }

  async pin(sessionId: string, pinned: boolean): Promise<void> {
    const open = this.open.get(sessionId);
    if (open) return open.session.history.save({ pinned });
    const { status, pauseReason, ...record } = await this.#stored(sessionId);
    if (status === "running") throw createError("session.otherTab");
    await this.amendStored({ ...record, pinned });
  }

  announceDeleted(sessionIds: string[]): void {
    if (sessionIds.length > 0) this.#deps.emit({ type: "deleted", sessionIds });
  }

  /** The picture that a model or the person is deciding on is stored only with its step. */
  async screenshot(observationId: string): Promise<Blob | undefined> {
    const snapshots = [
      ...[...this.open.values()].flatMap(({ session: { history, sessionPhones } }) =>
        sessionPhones.flatMap(({ snapshot }) =>
          snapshot && !history.masker.mayShowIn(snapshot) ? snapshot : [],
        ),
      ),
      ...this.#deps.approvals.snapshots(),
    ];
    const current = snapshots.find((snapshot) => snapshot.facts.observationId === observationId);
    return current?.image.blob ?? (await this.#deps.store.screenshot(observationId));
  }

  async #stored(sessionId: string): Promise<SessionSummary> {
    // Locks first: a session that ends in between then reads as ended, never as interrupted.
    const alive = await this.aliveIds();
    const record = await this.#deps.store.session(sessionId);
    if (!record) throw createError("session.unknown", { sessionId: shorten(sessionId, 80) });
    return this.summaryOf(record, alive);
  }

  protected summaryOf(record: SessionRecord, aliveElsewhere?: Set<string>): SessionSummary {
    if (record.outcome !== null) return { ...record, status: "ended", pauseReason: null };
    const open = this.open.get(record.sessionId);
    const pause = open?.session.pauses.current;
    if (pause) return { ...record, status: "paused", pauseReason: pause.reason?.toJSON() ?? null };
    const isAlive = open !== undefined || aliveElsewhere?.has(record.sessionId);
    return { ...record, status: isAlive ? "running" : "interrupted", pauseReason: null };
  }
}
