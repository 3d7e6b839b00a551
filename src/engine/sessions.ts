import { Cautions } from "../agent/gate.ts";
import type { Journal } from "../agent/journal.ts";
import type { Caller } from "../agent/pauses.ts";
import { Session } from "../agent/session.ts";
import type { Clock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import type { SessionRecord, SessionSummary, StepRecord } from "../core/records.ts";
import { shorten } from "../core/template.ts";
import type { LinkBook } from "../links/book.ts";
import type { Store } from "../store/store.ts";
import type { EngineEvent } from "./api.ts";
import type { Approvals } from "./approvals.ts";
import type { Devices } from "./devices.ts";
import type { Holds } from "./holds.ts";
import { ModelRun } from "./model-run.ts";
import type { ModelReference, Models } from "./models.ts";
import { aliveSessionIds, holdSessionLock } from "./session-locks.ts";

export interface Assignment extends Pick<
  SessionRecord,
  "objective" | "successCriteria" | "settings" | "policy"
> {
  deviceId: string;
  caller: Caller;
}

export interface OpenSession {
  session: Session;
  /** Present when a model drives the session. */
  run?: ModelRun;
}

interface SessionsParts {
  store: Store;
  devices: Devices;
  models: Models;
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

  async runTask(assignment: Assignment, model: ModelReference): Promise<SessionDetail> {
    const { endpoint } = await this.#parts.models.choose(model);
    const record = {
      ...this.#newRecord(assignment),
      model: endpoint.model,
      profile: typeof model === "string" ? model : null,
    };
    const { session, run } = await this.#begin(record, [], assignment.caller, model);
    await run?.toEnd();
    return { ...this.#summarize(session.record), steps: session.logbook.steps };
  }

  /** Lifts a pause, or takes up a session whose tab or worker went away. A run goes on in the background. */
  async resume(sessionId: string, caller: Caller, profile: string | undefined): Promise<void> {
    const open = this.#open.get(sessionId);
    if (open) {
      open.session.pauses.lift(caller);
      if (profile !== undefined) open.run?.useProfile(profile);
      return;
    }
    const { status, pauseReason, steps, ...stored } = await this.detail(sessionId);
    if (status !== "interrupted") throw fault(status === "running" ? "session.otherTab" : "session.closed");
    const model = stored.model === null ? undefined : (profile ?? stored.profile);
    if (model === null) throw fault("model.none");
    // What the person allowed at Start holds again only if they are the one who resumes.
    const policy = caller === "person" ? stored.policy : { ...stored.policy, allowed: [] };
    const { session, run } = await this.#begin(
      { ...stored, policy },
      steps.map(markIfUnfinished),
      caller,
      model,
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

  async list(): Promise<SessionSummary[]> {
    const alive = await aliveSessionIds();
    return (await this.#parts.store.sessions()).map((record) => this.#summarize(record, alive));
  }

  /** The picture that a model or the person is deciding on is stored only with its step. */
  async screenshot(observationId: string): Promise<Blob | undefined> {
    const sights = [
      ...Array.from(this.#open.values(), ({ session }) => session.sight),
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
    model?: ModelReference,
  ): Promise<OpenSession> {
    const { devices, models, approvals, holds, links, clock, emit } = this.#parts;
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
    const approver = approvals.approverFor(record);
    const session = new Session({
      record,
      earlierSteps,
      phone,
      journal: this.#journal(release),
      approver,
      links,
      cautions,
      clock,
    });
    const open =
      model === undefined
        ? { session }
        : { session, run: new ModelRun({ session, model, models, clock, emit }) };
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
      saveStep: async (step, screenshot) => {
        await store.saveStep(step, screenshot);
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
