import { ignoreErrors } from "../../core/async/abort.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { Claimant, Owner } from "../../core/status.ts";
import { mayBeSamePhone } from "../../phone/identify.ts";
import type { Store } from "../../store/store.ts";
import type { Devices } from "../devices/devices.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { Locks, Release } from "../locks.ts";
import { lockPhone } from "./phone-locks.ts";

/** A lock has only a name, so its holder takes a second one whose name says who it is. */
interface OwnerRecord extends Claimant {
  identity: string;
  deviceId: string;
  tab: string;
}

const ownerLockPrefix = "tapline-owner:";
/** A lock that was just let go takes a moment to reach the next in line. */
const handOffMs = 300;
const maxHandOffs = 10;

/** One controlling session for each phone, across every tab. The browser drops a tab's locks with the tab. */
export class Ownership {
  readonly onChange = new Emitter();
  readonly #deps: { locks: Locks; clock: Clock };
  readonly #devices: Devices;
  readonly #store: Pick<Store, "session">;
  /** Not `randomUUID`: an insecure origin lacks it, and the engine must start there to say so. */
  readonly #tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
  readonly #otherTabs = new BroadcastChannel("tapline-owners");
  readonly #watched = new Set<string>();

  constructor(devices: Devices, store: Pick<Store, "session">, deps: { locks: Locks; clock: Clock }) {
    this.#deps = deps;
    this.#store = store;
    this.#devices = devices;
    this.#otherTabs.onmessage = () => this.onChange.emit();
    devices.onChange.on(() => this.onChange.emit());
  }

  /** By phone id. A phone that another tab holds over USB cannot be opened here, so it is known only by its id. */
  async owners(): Promise<Record<string, Owner>> {
    const records = await this.#ownerRecords();
    const owned = this.#devices.list().flatMap(({ deviceId }) => {
      const identity = this.#devices.find(deviceId)?.phone?.identity;
      const record = records.find((each) =>
        identity === undefined ? each.deviceId === deviceId : mayBeSamePhone(each.identity, identity),
      );
      if (!record) return [];
      const { sessionId, objective, driver, tab } = record;
      return [[deviceId, { sessionId, objective, driver, inThisTab: tab === this.#tab }] as const];
    });
    return Object.fromEntries(owned);
  }

  /** The refusal for a phone that some session controls. */
  async busy(deviceId: string): Promise<CodedError | undefined> {
    const owner = (await this.owners())[deviceId];
    if (!owner) return undefined;
    const { objective, sessionId } = owner;
    return createError(owner.inThisTab ? "phone.owned" : "phone.ownedElsewhere", { objective, sessionId });
  }

  /** Waits in line for up to `waitMs`. Nothing takes a phone from its owner. */
  async claim(
    claimant: Claimant,
    deviceId: string,
    identity: string,
    waitMs: number,
    stopped: AbortSignal,
  ): Promise<Release> {
    let unlock = await lockPhone(identity, Math.max(waitMs, handOffMs), stopped, this.#deps);
    for (let handOffs = 1; !unlock; handOffs++) {
      const refusal = await this.busy(deviceId);
      if (refusal || handOffs === maxHandOffs) throw refusal ?? createError("phone.ownedByUnknown");
      unlock = await lockPhone(identity, handOffMs, stopped, this.#deps);
    }
    const record: OwnerRecord = { ...claimant, identity, deviceId, tab: this.#tab };
    const takeDown = await this.#deps.locks.acquire(ownerLockPrefix + JSON.stringify(record));
    this.#announce();
    const release = unlock;
    return async () => {
      await takeDown();
      await release();
      this.#announce();
    };
  }

  #announce(): void {
    this.#otherTabs.postMessage(null);
    this.onChange.emit();
  }

  async #ownerRecords(): Promise<OwnerRecord[]> {
    const names = [...(await this.#deps.locks.held(ownerLockPrefix))];
    for (const name of names) this.#watch(ownerLockPrefix + name);
    const records = names.map((name) => JSON.parse(name) as OwnerRecord);
    // A lock's name cannot change, and a password may have been taken out of the stored task since.
    return Promise.all(
      records.map(async (record) => {
        const stored = await this.#store.session(record.sessionId).catch(() => undefined);
        return { ...record, objective: stored?.objective ?? record.objective };
      }),
    );
  }

  /** A tab that is closed says nothing. Its lock coming free is the only sign. */
  #watch(name: string): void {
    if (this.#watched.has(name)) return;
    this.#watched.add(name);
    void ignoreErrors(async () => {
      await (
        await this.#deps.locks.acquire(name, "shared")
      )();
      this.#watched.delete(name);
      this.onChange.emit();
    });
  }
}
