import { deferred, ignoreErrors } from "../../core/async/abort.ts";
import type { OriginalSettings } from "../../core/device.ts";
import type { SettingsBackup } from "../../phone/setting-overrides.ts";
import type { BasicStore } from "../../store/basic-store.ts";

/**
 * What is owed to one phone, as one connection sees it. A phone behind a bridge can have several connections, in any
 * tab, so the one that borrowed holds a lock, and the others restore nothing until it is gone.
 */
export class StoredSettingsBackup implements SettingsBackup {
  readonly #store: BasicStore;
  readonly #identity: string;
  readonly #lockName: string;
  readonly #connection: AbortSignal;
  #unlock: (() => void) | undefined;

  constructor(store: BasicStore, identity: string, connection: AbortSignal) {
    this.#store = store;
    this.#identity = identity;
    this.#lockName = `tapline-borrower:${identity}`;
    this.#connection = connection;
    connection.addEventListener("abort", () => this.#setBorrowing(false));
  }

  async read(): Promise<OriginalSettings> {
    const { held = [] } = this.#unlock ? {} : await navigator.locks.query();
    if (held.some(({ name }) => name === this.#lockName)) return {};
    return (await this.#store.preference("owedSettings"))?.[this.#identity] ?? {};
  }

  update(change: (owed: OriginalSettings) => OriginalSettings): Promise<void> {
    return this.#store.updatePreference("owedSettings", (all = {}) => {
      const owed = change(all[this.#identity] ?? {});
      this.#setBorrowing(Object.keys(owed).length > 0 && !this.#connection.aborted);
      return { ...all, [this.#identity]: owed };
    });
  }

  #setBorrowing(isBorrowing: boolean): void {
    if (!isBorrowing) {
      this.#unlock?.();
      this.#unlock = undefined;
    } else if (!this.#unlock) {
      const { promise, resolve } = deferred();
      this.#unlock = resolve;
      void ignoreErrors(() => navigator.locks.request(this.#lockName, { mode: "shared" }, () => promise));
    }
  }
}
