import { deferred } from "../core/async/abort.ts";
import { createError } from "../core/messages/errors.ts";

export type Release = () => Promise<void>;

/**
 * The browser's Web Locks. Every tab sees them, and the browser releases them when their tab or worker dies. Tabs of
 * different versions share them too, so a lock's name must never change.
 */
export class Locks {
  readonly #manager: LockManager | undefined;

  /** An insecure origin has no lock manager, and the engine must still start there to say so. */
  constructor(manager: LockManager | undefined) {
    this.#manager = manager;
  }

  /** Waits until the lock is granted. */
  async acquire(name: string, mode: LockMode = "exclusive"): Promise<Release> {
    return (await this.#request(name, { mode })).release;
  }

  /** Gives undefined when the signal aborts first, or when `ifAvailable` is set and the lock is taken. */
  async tryAcquire(name: string, options: LockOptions): Promise<Release | undefined> {
    try {
      const { isGranted, release } = await this.#request(name, options);
      return isGranted ? release : undefined;
    } catch (error) {
      if (options.signal?.aborted) return undefined;
      throw error;
    }
  }

  /** Gives the names of the held locks that start with the prefix, without the prefix. */
  async held(prefix: string, mode: LockMode = "exclusive"): Promise<Set<string>> {
    const { held = [] } = (await this.#manager?.query()) ?? {};
    const names = held.flatMap((lock) => (lock.mode === mode ? (lock.name ?? []) : []));
    return new Set(names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length)));
  }

  async #request(name: string, options: LockOptions): Promise<{ isGranted: boolean; release: Release }> {
    if (!this.#manager) throw createError("browser.insecure");
    const answered = deferred<boolean>();
    const released = deferred();
    const request = this.#manager.request(name, options, (lock) => {
      answered.resolve(lock !== null);
      return lock && released.promise;
    });
    const isGranted = Boolean(await Promise.race([answered.promise, request]));
    const release = async (): Promise<void> => {
      released.resolve();
      await request;
    };
    return { isGranted, release };
  }
}
