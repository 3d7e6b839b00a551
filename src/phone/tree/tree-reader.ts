import { removeFileCommand } from "../../android/files.ts";
import { dumpCommand, parseDumpFailure, readDumpCommand } from "../../android/tree/dump.ts";
import { parseHierarchy, type Hierarchy } from "../../android/tree/hierarchy.ts";
import { isIncomplete } from "../../android/tree/web-view.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import type { Shell } from "../shell.ts";

const firstBackOffMs = 20_000;
const longestBackOffMs = 300_000;
const retryAfterMs = 300;
const maxRepeatsForPage = 2;

/** Reads the UI tree, one dump at a time: Android kills a second one. */
export class TreeReader {
  readonly #shell: Pick<Shell, "run">;
  readonly #clock: Clock;
  readonly #connection: AbortSignal;
  readonly #backOffs = new Map<string | null, { until: number; backOffMs: number }>();
  #current: { done: Promise<unknown>; obsolete: AbortController } | undefined;

  constructor(shell: Pick<Shell, "run">, clock: Clock, connection: AbortSignal) {
    this.#shell = shell;
    this.#clock = clock;
    this.#connection = connection;
  }

  read(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    const previous = this.#current;
    previous?.obsolete.abort(createError("tree.slow"));
    const obsolete = new AbortController();
    const done = ignoreErrors(() => previous?.done).then(() =>
      this.#readUnlessBackingOff(activity, AbortSignal.any([signal, obsolete.signal])),
    );
    this.#current = { done, obsolete };
    return done;
  }

  /** What kept the screen from idling may be gone. */
  retry(): void {
    this.#backOffs.clear();
  }

  async #readUnlessBackingOff(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
    const backOff = this.#backOffs.get(activity);
    if (backOff && this.#clock.now() < backOff.until) throw createError("tree.notIdle");
    try {
      const hierarchy = await this.#dumpWhole(signal);
      this.#backOffs.delete(activity);
      return hierarchy;
    } catch (error) {
      // Back off only when Android says that the screen never idles. A dump that was abandoned may just have been slow.
      if (toCodedError(error).key === "tree.notIdle") {
        const backOffMs = backOff ? Math.min(longestBackOffMs, backOff.backOffMs * 2) : firstBackOffMs;
        this.#backOffs.set(activity, { until: this.#clock.now() + backOffMs, backOffMs });
      }
      throw error;
    }
  }

  /** The nodes around an empty web page are still valid, so they are kept when a later dump fails. */
  async #dumpWhole(signal: AbortSignal): Promise<Hierarchy> {
    let hierarchy = await this.#dumpWithRetry(signal);
    await ignoreErrors(async () => {
      for (let repeats = 0; repeats < maxRepeatsForPage && isIncomplete(hierarchy); repeats++) {
        await this.#clock.sleep(retryAfterMs, signal);
        hierarchy = await this.#dumpWithRetry(signal);
      }
    });
    signal.throwIfAborted();
    return hierarchy;
  }

  async #dumpWithRetry(signal: AbortSignal): Promise<Hierarchy> {
    try {
      return await this.#dump(signal);
    } catch (error) {
      // Both are temporary: a window is being replaced, or our previous dump has not exited yet.
      if (!["tree.noWindow", "tree.inUse"].includes(toCodedError(error).key)) throw error;
      await this.#clock.sleep(retryAfterMs, signal);
      return this.#dump(signal);
    }
  }

  /** A failed dump exits with 0 and leaves the old file, so each one gets a name that was never used. */
  async #dump(signal: AbortSignal): Promise<Hierarchy> {
    signal.throwIfAborted();
    const path = `/data/local/tmp/tapline-${crypto.randomUUID()}.xml`;
    try {
      const failure = parseDumpFailure(await this.#shell.run(dumpCommand(path), signal));
      if (failure) throw failure;
      return parseHierarchy((await this.#shell.run(readDumpCommand(path), signal)).text);
    } catch (error) {
      throw toCodedError(error).key === "shell.tooLarge" ? createError("tree.tooLarge") : error;
    } finally {
      void ignoreErrors(() => this.#shell.run(removeFileCommand(path), this.#connection));
    }
  }
}
