import { fault } from "../core/errors.ts";
import type { Phone } from "../phone/phone.ts";
import type { Devices } from "./devices.ts";
import type { Claimant, Ownership, Release } from "./ownership.ts";

interface Parts {
  devices: Devices;
  ownership: Ownership;
}

/** A session's hold on one phone. A lost connection ends it, and the session's next look must win it again. */
export class PhoneControl {
  readonly deviceId: string;
  readonly identity: string;
  readonly #claimant: Claimant;
  readonly #ownership: Ownership;
  readonly #connection: () => Phone;
  #held: { phone: Phone; release: Release } | undefined;
  #isOver = false;

  constructor(deviceId: string, claimant: Claimant, { devices, ownership }: Parts) {
    this.deviceId = deviceId;
    this.identity = devices.require(deviceId).requirePhone().identity;
    this.#connection = devices.phoneFor(deviceId);
    this.#claimant = claimant;
    this.#ownership = ownership;
  }

  get isHeld(): boolean {
    return this.#held !== undefined;
  }

  /** Gives the phone's connection, or throws because there is none or another session has it. */
  async take(waitMs = 0): Promise<Phone> {
    const phone = this.#connection();
    if (this.#held?.phone === phone) return phone;
    const release = await this.#ownership.claim(this.#claimant, this.deviceId, this.identity, waitMs);
    this.#held = { phone, release };
    if (this.#isOver || phone.connection.aborted) {
      await this.#letGo();
      throw fault(this.#isOver ? "session.closed" : "phone.lost");
    }
    phone.connection.addEventListener("abort", this.#onLoss);
    return phone;
  }

  async end(): Promise<void> {
    this.#isOver = true;
    await this.#letGo();
  }

  async #letGo(): Promise<void> {
    const held = this.#held;
    this.#held = undefined;
    held?.phone.connection.removeEventListener("abort", this.#onLoss);
    await held?.release();
  }

  readonly #onLoss = (): void => void this.#letGo();
}

/** All of the phones or none. */
export async function takeControl(
  deviceIds: readonly string[],
  claimant: Claimant,
  waitMs: number,
  parts: Parts,
): Promise<PhoneControl[]> {
  for (const deviceId of deviceIds) {
    // Over USB, a phone that another tab controls is offline in this one.
    const refusal = parts.devices.require(deviceId).phone ? undefined : await parts.ownership.busy(deviceId);
    if (refusal) throw refusal;
  }
  const controls = deviceIds.map((deviceId) => new PhoneControl(deviceId, claimant, parts));
  if (new Set(controls.map(({ identity }) => identity)).size < controls.length)
    throw fault("session.phoneTwice");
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
