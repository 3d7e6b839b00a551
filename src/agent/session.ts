import { quietly } from "../core/abort.ts";
import type { Action, ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import { note } from "../core/notes.ts";
import type { Outcome, SessionRecord, StepRecord, Verdict } from "../core/records.ts";
import { shorten } from "../core/template.ts";
import type { LinkBook } from "../links/book.ts";
import { SecondLooks } from "./approval/second-looks.ts";
import { Budget } from "./budget.ts";
import type { StepResult } from "./dispatch.ts";
import type { GateParts } from "./gate.ts";
import type { Intent } from "./intent.ts";
import type { Journal, Marker } from "./journal.ts";
import { Lease } from "./lease.ts";
import { Logbook } from "./logbook.ts";
import type { PhoneAction } from "./moves.ts";
import { Pauses } from "./pauses.ts";
import { Seat, type SeatParts } from "./seat.ts";
import type { Sight } from "./sight.ts";

export interface SessionParts {
  record: SessionRecord;
  /** Those of a session that was interrupted. */
  earlierSteps: readonly StepRecord[];
  phones: readonly SeatParts[];
  journal: Journal;
  links: LinkBook;
  allowances?: GateParts["allowances"];
  marker?: Marker;
  /** Awaited while the last observation still holds. */
  onFinished?: () => Promise<void>;
  /** A script drives it, and so holds its phones under a lease. */
  isScripted?: boolean;
  clock: Clock;
}

/** One task on a fixed set of phones. Models, flows and scripts alike reach them only through `observe` and `act`. */
export class Session {
  readonly logbook: Logbook;
  readonly pauses = new Pauses();
  readonly secondLooks = new SecondLooks();
  readonly budget: Budget;
  readonly links: LinkBook;
  readonly seats: readonly Seat[];
  readonly lease: Lease | undefined;
  readonly #clock: Clock;
  readonly #onFinished: SessionParts["onFinished"];
  readonly #ending = new AbortController();
  #handingOver: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;

  constructor(parts: SessionParts) {
    const { record, earlierSteps, phones, journal, links, marker, isScripted, clock } = parts;
    const { allowances = () => Promise.resolve([]) } = parts;
    const { settings } = record;
    this.#clock = clock;
    this.#onFinished = parts.onFinished;
    this.links = links;
    this.logbook = new Logbook(record, earlierSteps, journal, clock);
    this.budget = new Budget(record, clock);
    const { logbook, pauses, budget, secondLooks, ended } = this;
    const shared = {
      logbook,
      pauses,
      budget,
      links,
      allowances,
      secondLooks,
      marker,
      clock,
      settings,
      ended,
    };
    this.seats = phones.map((phone) => new Seat(phone, shared));
    this.lease = isScripted ? this.#startLease() : undefined;
    let wasWithPerson = false;
    pauses.onChange.on(() => {
      if (wasWithPerson) this.lease?.renew();
      wasWithPerson = pauses.current?.by === "person";
      budget.setWaiting("pause", pauses.current !== undefined);
      if (pauses.current) this.#handingOver = this.#handOver();
    });
  }

  get record(): SessionRecord {
    return this.logbook.record;
  }

  /** Aborts as soon as the session is told to end. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  /** The latest observation of a session on one phone. */
  get sight(): Sight | undefined {
    return this.seat(undefined).sight;
  }

  /** Only a session on one phone may leave it unnamed. */
  seat(deviceId: string | undefined): Seat {
    const { seats } = this;
    const seat = seats.find((each) =>
      deviceId === undefined ? seats.length === 1 : each.deviceId === deviceId,
    );
    if (seat) return seat;
    const deviceIds = seats.map((each) => each.deviceId).join(", ");
    throw deviceId === undefined
      ? fault("session.whichPhone", { deviceIds })
      : fault("session.otherPhone", { deviceId: shorten(deviceId, 200), deviceIds });
  }

  async observe({
    elements = false,
    deviceId,
  }: { elements?: boolean; deviceId?: string | undefined } = {}): Promise<Sight> {
    const seat = this.seat(deviceId);
    await this.#handingOver;
    this.#checkOpen();
    return seat.observe(elements).finally(() => this.lease?.renew());
  }

  /** With `objection`, the action is recorded as refused for that reason. */
  async act(intent: Intent & { action: PhoneAction | Action }, objection?: Fault): Promise<StepResult> {
    const { action, observationId } = intent;
    const seat = this.seat(intent.deviceId);
    const named = { ...intent, deviceId: seat.deviceId };
    this.#checkOpen();
    try {
      const result = await seat.using(observationId, (sight) =>
        action.action === "finish" || action.action === "request_help"
          ? this.#declare(named, action, sight, objection)
          : seat.carryOut(named, action, sight),
      );
      if (action.action === "finish" && !intent.isPartOfFlow)
        await this.close(action.outcome, action.summary);
      if (action.action === "request_help") this.askPerson(action);
      return result;
    } catch (error) {
      const failure = toFault(error);
      if (failure.code === "human_required") this.pauses.begin("person", failure);
      throw failure;
    } finally {
      this.lease?.renew();
      if (!this.ended.aborted) this.logbook.amend({ spent: this.budget.spent });
    }
  }

  /** Throws unless every phone still shows its latest observation, with no action begun on it. */
  async confirmEvidence(): Promise<void> {
    const ids = this.seats.map(({ evidenceId }) => evidenceId);
    await Promise.all(this.seats.map((seat) => seat.confirmSight()));
    if (this.seats.some(({ evidenceId }, at) => evidenceId !== ids[at])) throw fault("guard.staleId");
  }

  /** Pauses until the person resumes. */
  askPerson({ reason, message }: Omit<ActionOf<"request_help">, "action">): void {
    this.pauses.begin(
      "person",
      fault(reason === "question" ? "handOver.question" : "handOver.requested", { message }),
    );
  }

  /** Interrupts whatever is under way. The first call decides the outcome. */
  close(outcome: Outcome, summary: string, cause?: Fault): Promise<void> {
    this.#closing ??= (async () => {
      this.#ending.abort(cause ?? fault("session.closed"));
      const isFinished = outcome === "completed" || (outcome === "unknown" && !cause);
      if (isFinished && this.#onFinished) await quietly(this.#onFinished);
      await this.#handOver();
      const endedAt = Math.round(this.#clock.now());
      await this.logbook.save({
        outcome,
        summary,
        error: cause?.toJSON() ?? null,
        endedAt,
        spent: this.budget.spent,
      });
    })();
    return this.#closing;
  }

  #startLease(): Lease {
    const { leaseMs } = this.record.settings;
    const expired = fault("session.leaseExpired", { minutes: Math.round(leaseMs / 6000) / 10 });
    return new Lease({
      clock: this.#clock,
      leaseMs,
      ended: this.ended,
      isKeptWaiting: () =>
        this.pauses.current?.by === "person" || this.seats.some(({ isWorking }) => isWorking),
      onExpiry: () => this.close("unknown", expired.message, expired),
    });
  }

  /** Records an action that sends nothing. `completed` needs every phone to show still what was observed. */
  async #declare(
    intent: Intent,
    action: ActionOf<"finish" | "request_help">,
    sight: Sight,
    objection?: Fault,
  ): Promise<StepResult> {
    const step = this.logbook.draft(intent, sight);
    try {
      if (objection) throw objection;
      if (action.action === "finish" && action.outcome === "completed") await this.confirmEvidence();
    } catch (error) {
      await quietly(() => this.logbook.conclude({ ...step, error: toFault(error).toJSON() }, sight));
      throw error;
    }
    const ended = intent.isPartOfFlow ? "verdict.backToFlow" : "verdict.finished";
    const said = note(action.action === "finish" ? ended : "verdict.askedPerson");
    const verdict: Verdict = { status: "unknown", changed: false, settled: sight.facts.settled, ...said };
    await this.logbook.conclude({ ...step, verdict }, sight);
    return { verdict, sight };
  }

  #handOver(): Promise<unknown> {
    return Promise.all(this.seats.map((seat) => seat.handOver()));
  }

  #checkOpen(): void {
    if (this.ended.aborted) throw fault("session.closed");
    const pause = this.pauses.current;
    if (pause) throw fault(pause.by === "person" ? "session.withPerson" : "session.paused");
  }
}
