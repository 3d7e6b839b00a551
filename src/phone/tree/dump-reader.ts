import { removeFileCommand } from "../../android/files.ts";
import { overlaysCommand, withOverlays } from "../../android/overlays.ts";
import { dumpCommand, parseDumpFailure, readDumpCommand } from "../../android/tree/dump.ts";
import { parseHierarchy, type Hierarchy } from "../../android/tree/hierarchy.ts";
import { isIncomplete } from "../../android/tree/web-view.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import type { Shell } from "../shell.ts";
import { readAgainWhile, retryOnce } from "./read-again.ts";

const firstBackOffMs = 20_000;
const longestBackOffMs = 300_000;
const maxRepeatsForPage = 2;

/** Reads the UI tree with `uiautomator dump`. Callers take turns, because Android kills a second dump. */
export class DumpReader {
  readonly #shell: Pick<Shell, "run">;
  readonly #clock: Clock;
  readonly #connection: AbortSignal;
  readonly #onDump: (running: Promise<unknown>) => void;
  readonly #backOffs = new Map<string | null, { until: number; backOffMs: number }>();

  constructor(
    shell: Pick<Shell, "run">,
    clock: Clock,
    connection: AbortSignal,
    onDump: (running: Promise<unknown>) => void,
  ) {
    this.#shell = shell;
    this.#clock = clock;
    this.#connection = connection;
    this.#onDump = onDump;
  }

  /** What kept the screen from idling may be gone. */
  retry(): void {
    this.#backOffs.clear();
  }

  async read(activity: string | null, signal: AbortSignal): Promise<Hierarchy> {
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

  #dumpWhole(signal: AbortSignal): Promise<Hierarchy> {
    // A window is being replaced, or our previous dump has not exited yet.
    const isTemporary = ({ key }: CodedError): boolean => key === "tree.noWindow" || key === "tree.inUse";
    return readAgainWhile(
      () => retryOnce(() => this.#dump(signal), isTemporary, this.#clock, signal),
      (tree, repeats) => repeats < maxRepeatsForPage && isIncomplete(tree),
      this.#clock,
      signal,
    );
  }

  /** A failed dump exits with 0 and leaves the old file, so each one gets a name that was never used. */
  async #dump(signal: AbortSignal): Promise<Hierarchy> {
    signal.throwIfAborted();
    const path = `/data/local/tmp/tapline-${crypto.randomUUID()}.xml`;
    try {
      const running = this.#shell.run(dumpCommand(path), signal);
      this.#onDump(running);
      const windows = this.#shell.run(overlaysCommand, signal).then(
        ({ text }) => text,
        () => "",
      );
      const failure = parseDumpFailure(await running);
      if (failure) throw failure;
      const { text } = await this.#shell.run(readDumpCommand(path), signal);
      return withOverlays(parseHierarchy(text), await windows);
    } catch (error) {
      throw toCodedError(error).key === "shell.tooLarge" ? createError("tree.tooLarge") : error;
    } finally {
      void ignoreErrors(() => this.#shell.run(removeFileCommand(path), this.#connection));
    }
  }
}
