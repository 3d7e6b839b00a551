import { quietly } from "../core/abort.ts";
import { Emitter } from "../core/emitter.ts";
import { fault } from "../core/errors.ts";
import type { Store } from "../store/store.ts";

/**
 * The phones that the person has stopped, paused or been handed. No script may start on one until they say so.
 * The list is stored, since a script could reload the page.
 */
export class Holds {
  readonly onChange = new Emitter<string[]>();
  readonly #store: Store;
  /** Also in memory, so that a hold does not depend on room in the database. */
  readonly #held = new Set<string>();

  constructor(store: Store) {
    this.#store = store;
  }

  async list(): Promise<string[]> {
    return [...new Set([...((await this.#store.preference("heldPhones")) ?? []), ...this.#held])];
  }

  async set(deviceId: string, isHeld: boolean): Promise<void> {
    if (isHeld) this.#held.add(deviceId);
    else for (const id of this.#held) if (isSamePhone(id, deviceId)) this.#held.delete(id);
    await quietly(async () => {
      await this.#store.updatePreference("heldPhones", (ids = []) => [
        ...ids.filter((id) => !isSamePhone(id, deviceId)),
        ...(isHeld ? [deviceId] : []),
      ]);
      this.onChange.emit(await this.list());
    });
  }

  async refuseIfHeld(deviceId: string): Promise<void> {
    if ((await this.list()).some((held) => isSamePhone(held, deviceId))) throw fault("phone.held");
  }
}

/** One bridge answers to many addresses, such as with another query or host name, but on one port. */
function isSamePhone(a: string, b: string): boolean {
  const portOf = (id: string): string | undefined =>
    id.startsWith("bridge:") ? new URL(id.slice("bridge:".length)).port : undefined;
  return a === b || (portOf(a) !== undefined && portOf(a) === portOf(b));
}
