import { whenAborted } from "../../core/async/abort.ts";
import type { ProfileRecord, SettingsBackup } from "../../phone/settings-files.ts";
import type { PreferenceStore } from "../../store/store.ts";
import type { Locks } from "../locks.ts";

const filePrefix = "tapline-settings-file:";
/** A tab of an earlier release holds this, with the phone's identity, while its run has settings changed. */
const earlierPrefix = "tapline-borrower:";

/**
 * Which files of old values this profile has written to one phone. A phone behind a bridge can have several connections,
 * in any tab, so each holds a lock for its files until it ends.
 */
export class ChangedSettings implements ProfileRecord {
  readonly #store: PreferenceStore;
  readonly #identity: string;
  readonly #locks: Locks;
  readonly #connection: AbortSignal;
  readonly #locked = new Set<string>();

  constructor(store: PreferenceStore, locks: Locks, identity: string, connection: AbortSignal) {
    this.#store = store;
    this.#identity = identity;
    this.#locks = locks;
    this.#connection = connection;
  }

  async files(): Promise<Map<string, boolean>> {
    const names = (await this.#store.preference("settingsFiles"))?.[this.#identity] ?? [];
    const held = await this.#locks.held(`${filePrefix}${this.#identity}/`, "shared");
    return new Map(names.map((name) => [name, !held.has(name)]));
  }

  async addFile(name: string): Promise<void> {
    if (!this.#locked.has(name)) {
      const release = await this.#locks.acquire(`${filePrefix}${this.#identity}/${name}`, "shared");
      this.#locked.add(name);
      whenAborted(this.#connection, () => void release());
    }
    await this.#updateFiles((names) => [...new Set([...names, name])]);
  }

  removeFile(name: string): Promise<void> {
    return this.#updateFiles((names) => names.filter((other) => other !== name));
  }

  async earlierBackup(): Promise<SettingsBackup | undefined> {
    const originals = (await this.#store.preference("owedSettings"))?.[this.#identity] ?? {};
    if (Object.keys(originals).length === 0) return undefined;
    if ((await this.#locks.held(earlierPrefix, "shared")).has(this.#identity)) return undefined;
    return {
      originals,
      forget: (setting) =>
        this.#store.updatePreference("owedSettings", (all = {}) => {
          const { [setting]: _restored, ...rest } = all[this.#identity] ?? {};
          return { ...all, [this.#identity]: rest };
        }),
    };
  }

  #updateFiles(change: (names: string[]) => string[]): Promise<void> {
    return this.#store.updatePreference("settingsFiles", (all = {}) => ({
      ...all,
      [this.#identity]: change(all[this.#identity] ?? []),
    }));
  }
}
