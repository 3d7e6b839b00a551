import { quietly } from "../core/abort.ts";
import type { Action } from "../core/actions.ts";
import { fault, toFault } from "../core/errors.ts";
import type { Phone } from "../phone/phone.ts";
import type { StepResult } from "./dispatch.ts";
import { Cautions, Gate, type Approver, type GateParts } from "./gate.ts";
import { guard, lockFault } from "./guard.ts";
import type { Intent } from "./intent.ts";
import type { PhoneAction } from "./moves.ts";
import { Observer } from "./observer.ts";
import { Progress } from "./progress.ts";
import { withElements, type Sight } from "./sight.ts";
import { Step, type StepParts } from "./step.ts";

export interface SeatParts {
  deviceId: string;
  /** The phone's current connection, under this session's control. Throws while there is none. */
  phone: () => Phone | Promise<Phone>;
  approver: Approver;
  /** Those of earlier sessions on this phone. */
  cautions?: Cautions;
}

/** What a session's phones have in common. */
export type SharedParts = Omit<StepParts, "deviceId" | "observer" | "gate" | "approver" | "progress"> &
  Pick<GateParts, "allowances" | "secondLooks"> & { ended: AbortSignal };

/** One phone's place in a session: its own observations, cautions and work in progress. */
export class Seat {
  readonly deviceId: string;
  readonly gate: Gate;
  readonly #phone: SeatParts["phone"];
  readonly #parts: StepParts & SharedParts;
  #sight: Sight | undefined;
  #working: Promise<unknown> | undefined;
  #isActing = false;

  constructor({ deviceId, phone, approver, cautions = new Cautions() }: SeatParts, shared: SharedParts) {
    const { clock, settings, logbook, pauses } = shared;
    this.deviceId = deviceId;
    this.#phone = phone;
    this.gate = new Gate({ ...shared, cautions });
    this.gate.recall(logbook.stepsOn(deviceId));
    const [observer, progress] = [new Observer(clock, settings), new Progress(settings.maxRepeats)];
    this.#parts = { ...shared, deviceId, observer, gate: this.gate, approver, progress };
    observer.onPersonTouch.on(() => pauses.begin("person", fault("phone.touched")));
    pauses.onChange.on(() => {
      if (pauses.current?.by === "person") progress.reset();
    });
  }

  /** The one observation that may still be acted on. */
  get sight(): Sight | undefined {
    return this.#sight;
  }

  /** The id of the latest observation, unless an action on it is under way. */
  get evidenceId(): string | undefined {
    return this.#isActing ? undefined : this.#sight?.facts.observationId;
  }

  get isWorking(): boolean {
    return this.#working !== undefined;
  }

  observe(elements: boolean): Promise<Sight> {
    return this.#alone(async () => {
      this.#sight = undefined;
      const phone = await this.#phone();
      const signal = this.#signalFor(phone);
      const sight = await this.#parts.observer.look(phone, signal);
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
    const phone = await this.#phone();
    const signal = AbortSignal.any([this.#parts.ended, phone.connection]);
    return lockFault(await phone.readState(signal)) === undefined;
  }

  /** Throws unless the latest observation still shows the phone's screen. */
  async confirmSight(): Promise<void> {
    const sight = this.#sight;
    if (!sight || this.#isActing) throw fault("guard.staleId");
    await guard(sight, { needs: "page" }, { ...this.#parts, signal: this.#signalFor(sight.phone) });
  }

  /** An observation from before a lost connection is void. Once the phone is back, the fix is to look again. */
  async refuseIfReconnected(): Promise<void> {
    if (!this.#sight?.phone.connection.aborted) return;
    const isBack = await Promise.resolve()
      .then(this.#phone)
      .then(
        () => true,
        () => false,
      );
    if (isBack) throw fault("guard.reconnected");
  }

  /** Does the work on the observation with this id, which must be the latest and unused. */
  async using(observationId: string, work: (sight: Sight) => Promise<StepResult>): Promise<StepResult> {
    const sight = this.#sight;
    // An action that is under way has claimed its observation, even before it is sent.
    if (this.#working || sight?.facts.observationId !== observationId) throw fault("guard.staleId");
    try {
      return await this.#alone(() => work(sight));
    } catch (error) {
      const failure = toFault(error);
      // Only a refusal of the action itself leaves its observation good for another.
      if (failure.recovery !== "replan" || failure.executionState !== "not_executed") this.#sight = undefined;
      throw failure;
    }
  }

  async carryOut(
    intent: Intent,
    action: PhoneAction | Extract<Action, { action: "sequence" }>,
    before: Sight,
  ): Promise<StepResult> {
    this.#isActing = true;
    try {
      const { verdict, sight } = await new Step(this.#parts, intent, before, this.#parts.ended).carryOut(
        action,
      );
      const listed = await this.#listIfWanted(sight, false, this.#signalFor(sight.phone)).catch(() => sight);
      return { verdict, sight: (this.#sight = listed) };
    } finally {
      this.#isActing = false;
    }
  }

  /** Gives the phone to the person: their clipboard and settings come back, and the last observation is void. */
  async handOver(): Promise<void> {
    await quietly(() => this.#working);
    this.#sight = undefined;
    await this.#parts.observer.letGo();
  }

  async #listIfWanted(sight: Sight, asked: boolean, signal: AbortSignal): Promise<Sight> {
    return !sight.listed && (asked || this.#parts.settings.tree === "wait")
      ? withElements(sight, signal)
      : sight;
  }

  #signalFor({ connection }: Phone): AbortSignal {
    return AbortSignal.any([this.#parts.ended, connection, this.#parts.pauses.withdrawn]);
  }

  async #alone<Value>(work: () => Promise<Value>): Promise<Value> {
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
