import type { Journal } from "../agent/journal.ts";
import { Session } from "../agent/session.ts";
import type { Clock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import type { SessionRecord, SessionSummary, StepRecord } from "../core/records.ts";
import type { Settings } from "../core/settings.ts";
import { shorten } from "../core/template.ts";
import type { Phone } from "../phone/phone.ts";
import type { Store } from "../store/store.ts";
import type { EngineEvent } from "./api.ts";
import type { Devices } from "./devices.ts";
import { ModelRun } from "./model-run.ts";
import type { ModelReference, Models } from "./models.ts";
import { aliveSessionIds, holdSessionLock } from "./session-locks.ts";

export interface Assignment {
  deviceId: string;
  objective: string;
  successCriteria: string[];
  settings: Settings;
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
  clock: Clock;
  emit: (event: EngineEvent) => void;
}

export type SessionDetail = SessionSummary & { steps: StepRecord[] };

/** The sessions of this tab, one per phone at most, and the stored ones of every tab. */
export class Sessions {
  readonly #store: Store;
  readonly #devices: Devices;
  readonly #models: Models;
  readonly #clock: Clock;
  readonly #emit: (event: EngineEvent) => void;
  readonly #open = new Map<string, OpenSession>();

  constructor({ store, devices, models, clock, emit }: SessionsParts) {
    this.#models = models;
    this.#store = store;
    this.#devices = devices;
    this.#clock = clock;
    this.#emit = emit;
  }

  async openForScript(assignment: Assignment): Promise<string> {
    return (await this.#begin(assignment)).session.record.sessionId;
  }

  async runTask(assignment: Assignment, reference: ModelReference): Promise<SessionDetail> {
    const { endpoint } = await this.#models.choose(reference);
    const { session, run } = await this.#begin(assignment, { reference, name: endpoint.model });
    await run?.toEnd();
    return { ...this.#summarize(session.record), steps: session.steps };
  }

  async requireOpen(sessionId: string): Promise<OpenSession> {
    const open = this.#open.get(sessionId);
    if (open) return open;
    const { status } = await this.#stored(sessionId);
    throw fault(status === "running" ? "session.otherTab" : "session.closed");
  }

  owner(deviceId: string): OpenSession | undefined {
    return [...this.#open.values()].find(({ session }) => session.record.deviceIds.includes(deviceId));
  }

  async detail(sessionId: string): Promise<SessionDetail> {
    return { ...(await this.#stored(sessionId)), steps: await this.#store.steps(sessionId) };
  }

  async list(): Promise<SessionSummary[]> {
    const alive = await aliveSessionIds();
    return (await this.#store.sessions()).map((record) => this.#summarize(record, alive));
  }

  /** The picture that a model is looking at is stored only with its step. */
  async screenshot(observationId: string): Promise<Blob | undefined> {
    const sights = Array.from(this.#open.values(), ({ session }) => session.sight);
    const current = sights.find((sight) => sight?.facts.observationId === observationId);
    return current?.image.blob ?? (await this.#store.screenshot(observationId));
  }

  async #begin(
    { deviceId, settings, ...goal }: Assignment,
    model?: { reference: ModelReference; name: string },
  ): Promise<OpenSession> {
    const clock = this.#clock;
    const phone = (): Phone => this.#devices.require(deviceId).requirePhone();
    phone();
    const owner = this.owner(deviceId);
    if (owner) throw fault("phone.owned", { objective: shorten(owner.session.record.objective, 80) });

    const sessionId = crypto.randomUUID();
    const record: SessionRecord = {
      sessionId,
      ...goal,
      deviceIds: [deviceId],
      model: model?.name ?? null,
      maxSteps: model ? settings.maxSteps : null,
      maxTokens: model && settings.maxTokens > 0 ? settings.maxTokens : null,
      usage: null,
      startedAt: Math.round(clock.now()),
      endedAt: null,
      outcome: null,
      summary: "",
      error: null,
    };
    const lock = holdSessionLock(sessionId);
    const release = (): void => {
      this.#open.delete(sessionId);
      void lock.then((unlock) => unlock());
    };
    const journal = this.#journal(release);
    const session = new Session({ record, deviceId, phone, journal, clock, settings });
    const open = model ? { session, run: this.#runFor(session, model.reference, settings) } : { session };
    // Claimed before the first await, so that two calls at once cannot both get the phone.
    this.#open.set(sessionId, open);
    try {
      await lock;
      await journal.saveSession(record);
    } catch (error) {
      release();
      throw error;
    }
    return open;
  }

  #runFor(session: Session, model: ModelReference, settings: Settings): ModelRun {
    const run = new ModelRun({
      session,
      model,
      settings,
      models: this.#models,
      clock: this.#clock,
      emit: this.#emit,
    });
    run.onPauseChange.on(() => this.#emit({ type: "session", session: this.#summarize(session.record) }));
    return run;
  }

  #journal(release: () => void): Journal {
    return {
      saveSession: async (record) => {
        try {
          await this.#store.saveSession(record);
          if (record.outcome === null) this.#emit({ type: "session", session: this.#summarize(record) });
        } finally {
          // The phone is free and the page is told even when the ending could not be stored.
          if (record.outcome !== null) {
            release();
            this.#emit({ type: "session", session: this.#summarize(record) });
          }
        }
      },
      saveStep: async (step, screenshot) => {
        await this.#store.saveStep(step, screenshot);
        this.#emit({ type: "step", step });
      },
    };
  }

  async #stored(sessionId: string): Promise<SessionSummary> {
    // Locks first: a session that ends in between then reads as ended, never as interrupted.
    const alive = await aliveSessionIds();
    const record = await this.#store.session(sessionId);
    if (!record) throw fault("session.unknown", { sessionId: shorten(sessionId, 80) });
    return this.#summarize(record, alive);
  }

  #summarize(record: SessionRecord, aliveElsewhere?: Set<string>): SessionSummary {
    if (record.outcome !== null) return { ...record, status: "ended", pauseReason: null };
    const open = this.#open.get(record.sessionId);
    const pause = open?.run?.paused;
    if (pause) return { ...record, status: "paused", pauseReason: pause.reason?.toJSON() ?? null };
    const isAlive = open !== undefined || aliveElsewhere?.has(record.sessionId);
    return { ...record, status: isAlive ? "running" : "interrupted", pauseReason: null };
  }
}
