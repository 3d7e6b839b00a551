import { quietly } from "../core/abort.ts";
import type { Action, ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import { note } from "../core/notes.ts";
import type { Outcome, SessionRecord, StepRecord, Verdict } from "../core/records.ts";
import type { LinkBook } from "../links/book.ts";
import type { Phone } from "../phone/phone.ts";
import { Budget } from "./budget.ts";
import type { StepResult } from "./dispatch.ts";
import { Cautions, Gate, type Approver } from "./gate.ts";
import { guard, lockFault } from "./guard.ts";
import type { Intent } from "./intent.ts";
import type { Journal, Marker } from "./journal.ts";
import { Logbook } from "./logbook.ts";
import type { PhoneAction } from "./moves.ts";
import { Observer } from "./observer.ts";
import { Pauses } from "./pauses.ts";
import { Progress } from "./progress.ts";
import { withElements, type Sight } from "./sight.ts";
import { Step, type StepParts } from "./step.ts";

export interface SessionParts {
  record: SessionRecord;
  /** Those of a session that was interrupted. */
  earlierSteps: readonly StepRecord[];
  /** The phone's current connection. Throws while there is none. */
  phone: () => Phone;
  journal: Journal;
  approver: Approver;
  links: LinkBook;
  marker?: Marker;
  /** Those of earlier sessions on this phone. */
  cautions?: Cautions;
  clock: Clock;
}

/** One task on one phone. Models and scripts alike reach the phone only through `observe` and `act`. */
export class Session {
  readonly logbook: Logbook;
  readonly pauses = new Pauses();
  readonly budget: Budget;
  readonly gate: Gate;
  readonly links: LinkBook;
  readonly #phone: () => Phone;
  readonly #stepParts: StepParts;
  readonly #ending = new AbortController();
  #sight: Sight | undefined;
  #working: Promise<unknown> | undefined;
  #handingOver: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor({
    record,
    earlierSteps,
    phone,
    journal,
    approver,
    links,
    marker,
    cautions = new Cautions(),
    clock,
  }: SessionParts) {
    const { settings, policy, spent } = record;
    this.#phone = phone;
    this.links = links;
    this.logbook = new Logbook(record, earlierSteps, journal, clock);
    this.budget = new Budget(settings, spent, clock);
    this.gate = new Gate({ ...policy, askUnchecked: settings.uncheckedTargets === "ask" }, cautions, clock);
    this.gate.recall(earlierSteps);
    const { logbook, pauses, budget, gate } = this;
    const [observer, progress] = [new Observer(clock, settings), new Progress()];
    this.#stepParts = {
      observer,
      logbook,
      pauses,
      gate,
      approver,
      budget,
      progress,
      links,
      marker,
      clock,
      settings,
    };
    observer.onPersonTouch.on(() => pauses.begin("person", fault("phone.touched")));
    pauses.onChange.on(() => {
      budget.setWaiting("pause", pauses.current !== undefined);
      if (pauses.current?.by === "person") progress.reset();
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

  /** The one observation that may still be acted on. */
  get sight(): Sight | undefined {
    return this.#sight;
  }

  async observe({ elements = false } = {}): Promise<Sight> {
    await this.#handingOver;
    return this.#alone(async () => {
      const phone = this.#phone();
      const signal = this.#signalFor(phone);
      this.#sight = undefined;
      const sight = await this.#stepParts.observer.look(phone, signal);
      return (this.#sight = await this.#listIfWanted(sight, elements, signal));
    });
  }

  /** Adds its elements to the latest observation, which keeps its id. */
  async listElements(signal: AbortSignal): Promise<Sight> {
    const sight = this.#sight;
    if (!sight) throw fault("guard.staleId");
    const listed = await this.#listIfWanted(sight, true, signal);
    if (this.#sight === sight) this.#sight = listed;
    return listed;
  }

  /** Whether the phone is connected and unlocked. It takes no picture and sends nothing. */
  async isUsable(): Promise<boolean> {
    const phone = this.#phone();
    return lockFault(await phone.readState(AbortSignal.any([this.ended, phone.connection]))) === undefined;
  }

  /** With `objection`, the action is recorded as refused for that reason. */
  async act(intent: Intent & { action: PhoneAction | Action }, objection?: Fault): Promise<StepResult> {
    const { action } = intent;
    const sight = this.#sight;
    this.#checkOpen();
    // An action that is under way has claimed its observation, even before it is sent.
    if (this.#working || sight?.facts.observationId !== intent.observationId) throw fault("guard.staleId");
    try {
      const result = await this.#alone(async () => {
        if (action.action === "finish" || action.action === "request_help")
          return this.#declare(intent, action, sight, objection);
        const { verdict, sight: after } = await new Step(this.#stepParts, intent, sight, this.ended).carryOut(
          action,
        );
        const listed = await this.#listIfWanted(after, false, this.#signalFor(after.phone)).catch(
          () => after,
        );
        return { verdict, sight: (this.#sight = listed) };
      });
      if (action.action === "finish" && !intent.isPartOfFlow)
        await this.close(action.outcome, action.summary);
      if (action.action === "request_help") this.pauses.begin("person", helpFault(action));
      return result;
    } catch (error) {
      const failure = toFault(error);
      // Only a refusal of the action itself leaves its observation good for another.
      if (failure.recovery !== "replan" || failure.executionState !== "not_executed") this.#sight = undefined;
      if (failure.code === "human_required") this.pauses.begin("person", failure);
      throw failure;
    } finally {
      if (!this.ended.aborted) this.logbook.amend({ spent: this.budget.spent });
    }
  }

  /** Interrupts whatever is under way. The first call decides the outcome. */
  close(outcome: Outcome, summary: string, cause?: Fault): Promise<void> {
    this.#closing ??= (async () => {
      this.#ending.abort(cause ?? fault("session.closed"));
      await this.#handOver();
      const endedAt = Math.round(this.#stepParts.clock.now());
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

  /** Records an action that sends nothing. `completed` needs the observed screen to be still the one on the phone. */
  async #declare(
    intent: Intent,
    action: ActionOf<"finish" | "request_help">,
    sight: Sight,
    objection?: Fault,
  ): Promise<StepResult> {
    const step = this.logbook.draft(intent, sight);
    try {
      if (objection) throw objection;
      if (action.action === "finish" && action.outcome === "completed") {
        await guard(sight, { needs: "page" }, { ...this.#stepParts, signal: this.#signalFor(sight.phone) });
      }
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

  /** Gives the phone to the person: their clipboard and settings come back, and the last observation is void. */
  async #handOver(): Promise<void> {
    await quietly(() => this.#working);
    this.#sight = undefined;
    await this.#stepParts.observer.letGo();
  }

  async #listIfWanted(sight: Sight, asked: boolean, signal: AbortSignal): Promise<Sight> {
    return !sight.listed && (asked || this.record.settings.tree === "wait")
      ? withElements(sight, signal)
      : sight;
  }

  #signalFor({ connection }: Phone): AbortSignal {
    return AbortSignal.any([this.ended, connection, this.pauses.withdrawn]);
  }

  #checkOpen(): void {
    if (this.ended.aborted) throw fault("session.closed");
    const pause = this.pauses.current;
    if (pause) throw fault(pause.by === "person" ? "session.withPerson" : "session.paused");
  }

  async #alone<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#checkOpen();
    if (this.#working) throw fault("session.working");
    const working = work();
    this.#working = working;
    try {
      return await working;
    } finally {
      this.#working = undefined;
    }
  }
}

function helpFault({ reason, message }: ActionOf<"request_help">): Fault {
  return fault(reason === "question" ? "handOver.question" : "handOver.requested", { message });
}
