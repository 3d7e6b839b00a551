import { ignoreErrors } from "../../core/async/abort.ts";
import type { OriginalSettings } from "../../core/device.ts";
import type { SettingsBackup } from "../../phone/setting-overrides.ts";
import type { PreferenceStore } from "../../store/store.ts";
import type { Locks, Release } from "../locks.ts";

const lockPrefix = "tapline-borrower:";

/**
 * The original values of the settings that Tapline has changed on one phone. A phone behind a bridge can have several
 * connections, in any tab. The one that changed the settings holds a lock, and the others restore nothing until it ends.
 */
export class StoredSettingsBackup implements SettingsBackup {
  readonly #store: PreferenceStore;
  readonly #identity: string;
  readonly #locks: Locks;
  readonly #connection: AbortSignal;
  #lock: Promise<Release | undefined> | undefined;

  constructor(store: PreferenceStore, locks: Locks, identity: string, connection: AbortSignal) {
    this.#store = store;
    this.#identity = identity;
    this.#locks = locks;
    this.#connection = connection;
    connection.addEventListener("abort", () => this.#setLocked(false));
  }

  async read(): Promise<OriginalSettings> {
    if (!this.#lock && (await this.#locks.held(lockPrefix, "shared")).has(this.#identity)) return {};
    return (await this.#store.preference("owedSettings"))?.[this.#identity] ?? {};
  }

  update(change: (originals: OriginalSettings) => OriginalSettings): Promise<void> {
    return this.#store.updatePreference("owedSettings", (all = {}) => {
      const originals = change(all[this.#identity] ?? {});
      this.#setLocked(Object.keys(originals).length > 0 && !this.#connection.aborted);
      return { ...all, [this.#identity]: originals };
    });
  }

  #setLocked(isLocked: boolean): void {
    if (isLocked) {
      this.#lock ??= this.#locks.acquire(lockPrefix + this.#identity, "shared").catch(() => undefined);
    } else {
      const lock = this.#lock;
      this.#lock = undefined;
      void ignoreErrors(async () => (await lock)?.());
    }
  }
}
