import { createError } from "../../core/messages/errors.ts";
import type { Claimant } from "../../core/status.ts";
import { mayBeSamePhone } from "../../phone/identify.ts";
import type { Phone } from "../../phone/phone.ts";
import type { Devices } from "../devices/devices.ts";
import type { Ownership } from "./ownership.ts";
import type { Release } from "../locks.ts";

interface Deps {
  devices: Devices;
  ownership: Ownership;
  /** Throws if this session may not have the phone, free though it is. */
  refuseIfHeld: (deviceId: string) => Promise<void>;
  /** Ends a wait. */
  stopped: AbortSignal;
}

/** A session's hold on one phone. A lost connection ends it, and the session's next look must win it again. */
export class PhoneClaim {
  readonly deviceId: string;
  readonly identity: string;
  readonly #claimant: Claimant;
  readonly #deps: Deps;
  readonly #connection: () => Phone;
  #held: { phone: Phone; release: Release } | undefined;
  #taking: Promise<Phone> | undefined;
  #isOver = false;

  constructor(deviceId: string, claimant: Claimant, deps: Deps) {
    this.deviceId = deviceId;
    this.identity = deps.devices.require(deviceId).requirePhone().identity;
    this.#connection = deps.devices.phoneFor(deviceId);
    this.#claimant = claimant;
    this.#deps = deps;
  }

  get isHeld(): boolean {
    return this.#held !== undefined;
  }

  /** Gives the phone's connection, or throws because there is none or another session has it. */
  async take(waitMs = 0): Promise<Phone> {
    const phone = this.#connection();
    if (this.#held?.phone === phone) return phone;
    return (this.#taking ??= this.#win(phone, waitMs).finally(() => (this.#taking = undefined)));
  }

  async end(): Promise<void> {
    this.#isOver = true;
    await this.#letGo();
  }

  async #win(phone: Phone, waitMs: number): Promise<Phone> {
    const { ownership, refuseIfHeld, stopped } = this.#deps;
    const signal = AbortSignal.any([stopped, phone.connection]);
    const release = await ownership.claim(this.#claimant, this.deviceId, this.identity, waitMs, signal);
    try {
      // It may be the person's Stop that freed the phone.
      await refuseIfHeld(this.deviceId);
      if (this.#isOver) throw createError("session.closed");
      signal.throwIfAborted();
    } catch (error) {
      await release();
      throw error;
    }
    this.#held = { phone, release };
    phone.connection.addEventListener("abort", this.#onLoss);
    return phone;
  }

  async #letGo(): Promise<void> {
    const held = this.#held;
    this.#held = undefined;
    held?.phone.connection.removeEventListener("abort", this.#onLoss);
    await held?.release();
  }

  readonly #onLoss = (): void => void this.#letGo();
}

export function refuseOnePhoneTwice(deviceIds: readonly string[], devices: Devices): void {
  const identities = deviceIds.flatMap((deviceId) => devices.find(deviceId)?.phone?.identity ?? []);
  if (identities.some((one, at) => identities.slice(0, at).some((other) => mayBeSamePhone(one, other))))
    throw createError("session.phoneTwice");
}

/** All of the phones or none. */
export async function takeControl(
  deviceIds: readonly string[],
  claimant: Claimant,
  waitMs: number,
  deps: Deps,
): Promise<PhoneClaim[]> {
  for (const deviceId of deviceIds) {
    // Over USB, a phone that another tab controls is offline in this one.
    const refusal = deps.devices.require(deviceId).phone ? undefined : await deps.ownership.busy(deviceId);
    if (refusal) throw refusal;
  }
  const controls = deviceIds.map((deviceId) => new PhoneClaim(deviceId, claimant, deps));
  refuseOnePhoneTwice(deviceIds, deps.devices);
  const endsAt = performance.now() + waitMs;
  try {
    // In one order, so that two sessions cannot each hold the phone that the other waits for.
    for (const control of controls.toSorted((a, b) => (a.identity < b.identity ? -1 : 1)))
      await control.take(Math.max(0, Math.round(endsAt - performance.now())));
  } catch (error) {
    await Promise.all(controls.map((control) => control.end()));
    throw error;
  }
  return controls;
}
