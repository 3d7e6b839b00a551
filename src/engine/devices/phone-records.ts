import { ignoreErrors } from "../../core/async/abort.ts";
import type { ProvenBuilds } from "../../phone/tree/create-tree-reader.ts";
import type { PreferenceStore } from "../../store/store.ts";
import type { Locks } from "../locks.ts";
import { ChangedSettings } from "./changed-settings.ts";

/** What is stored about phones. A phone stays usable when the browser refuses storage. */
export class PhoneRecords {
  readonly provenBuilds: ProvenBuilds = {
    has: async (build) => (await this.#store.preference("readerBuilds"))?.includes(build) ?? false,
    add: (build) =>
      this.#store.updatePreference("readerBuilds", (builds = []) => [...new Set([...builds, build])]),
  };
  readonly #store: PreferenceStore;
  readonly #locks: Locks;
  /** Releases that could not be stored, which must still keep a bridge from being called again. */
  readonly #unstoredReleases = new Set<string>();

  constructor(store: PreferenceStore, locks: Locks) {
    this.#locks = locks;
    this.#store = store;
  }

  changedSettings(identity: string, connection: AbortSignal): ChangedSettings {
    return new ChangedSettings(this.#store, this.#locks, identity, connection);
  }

  async nameOf(identity: string): Promise<string | undefined> {
    return (await this.#store.preference("phoneNames").catch(() => undefined))?.[identity];
  }

  setName(identity: string, name: string | undefined): Promise<void> {
    return this.#store.updatePreference("phoneNames", (all = {}) => {
      const { [identity]: _old, ...others } = all;
      return name === undefined ? others : { ...others, [identity]: name };
    });
  }

  noteIdentity(deviceId: string, identity: string): Promise<void> {
    return ignoreErrors(() =>
      this.#store.updatePreference("phoneIdentities", (all = {}) => ({ ...all, [deviceId]: identity })),
    );
  }

  /** The ids under which the phones whose settings are still changed have been connected. */
  async unrestored(): Promise<string[]> {
    const owed = (await this.#store.preference("owedSettings")) ?? {};
    const files = (await this.#store.preference("settingsFiles")) ?? {};
    return Object.entries((await this.#store.preference("phoneIdentities")) ?? {})
      .filter(([, identity]) => Object.keys(owed[identity] ?? {}).length > 0 || files[identity]?.length)
      .map(([deviceId]) => deviceId);
  }

  async released(): Promise<string[]> {
    const stored = await this.#store.preference("releasedPhones").catch(() => undefined);
    return [...(stored ?? []), ...this.#unstoredReleases];
  }

  async setReleased(deviceId: string, released: boolean): Promise<void> {
    this.#unstoredReleases.delete(deviceId);
    try {
      await this.#store.updatePreference("releasedPhones", (ids = []) => [
        ...ids.filter((id) => id !== deviceId),
        ...(released ? [deviceId] : []),
      ]);
    } catch {
      if (released) this.#unstoredReleases.add(deviceId);
    }
  }
}
