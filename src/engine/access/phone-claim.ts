import { createError } from "../../core/messages/errors.ts";
import type { Phone } from "../../phone/phone.ts";
import type { Release } from "../locks.ts";

interface Deps {
  deviceId: string;
  identity: string;
  /** Gives the phone's current connection, or throws. */
  connection: () => Phone;
  /** Locks the phone, or throws because the session may not have it. */
  lock: (waitMs: number, signal: AbortSignal) => Promise<Release>;
  /** Ends a wait for the lock. */
  stopped: AbortSignal;
}

/** A session's lock on one phone. A lost connection releases the lock, and the next `take` must acquire it again. */
export class PhoneClaim {
  readonly deviceId: string;
  readonly identity: string;
  readonly #deps: Deps;
  #locked: { phone: Phone; release: Release } | undefined;
  #locking: Promise<Phone> | undefined;
  #isEnded = false;

  constructor(deps: Deps) {
    this.deviceId = deps.deviceId;
    this.identity = deps.identity;
    this.#deps = deps;
  }

  get isLocked(): boolean {
    return this.#locked !== undefined;
  }

  /** Gives the phone's connection, or throws because there is none or another session has it. */
  async take(waitMs = 0): Promise<Phone> {
    const phone = this.#deps.connection();
    if (this.#locked?.phone === phone) return phone;
    return (this.#locking ??= this.#lock(phone, waitMs).finally(() => (this.#locking = undefined)));
  }

  async end(): Promise<void> {
    this.#isEnded = true;
    await this.#unlock();
  }

  async #lock(phone: Phone, waitMs: number): Promise<Phone> {
    const signal = AbortSignal.any([this.#deps.stopped, phone.connection]);
    const release = await this.#deps.lock(waitMs, signal);
    try {
      if (this.#isEnded) throw createError("session.closed");
      signal.throwIfAborted();
    } catch (error) {
      await release();
      throw error;
    }
    this.#locked = { phone, release };
    phone.connection.addEventListener("abort", this.#onLoss);
    return phone;
  }

  async #unlock(): Promise<void> {
    const locked = this.#locked;
    this.#locked = undefined;
    locked?.phone.connection.removeEventListener("abort", this.#onLoss);
    await locked?.release();
  }

  readonly #onLoss = (): void => void this.#unlock();
}

export async function endClaims(claims: readonly PhoneClaim[]): Promise<void> {
  await Promise.all(claims.map((claim) => claim.end()));
}
