import { crashLogCommand, parseLatestCrash } from "../android/crashes.ts";
import type { Crash } from "./phone.ts";
import type { Shell } from "./shell.ts";

/** Since Android 9 a first crash shows no dialog: the app closes, and only the log records it. */
export class CrashLog {
  readonly #shell: Shell;
  /** Undefined until the log has been read once; what it holds then is old. */
  #latestId: string | null | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  async readNew(signal: AbortSignal): Promise<Crash | null> {
    try {
      const crash = parseLatestCrash(await this.#shell.text(crashLogCommand, signal));
      const isNew = this.#latestId !== undefined && crash?.id !== this.#latestId;
      this.#latestId = crash?.id ?? null;
      return isNew ? crash : null;
    } catch {
      // A log that cannot be read must not fail the step.
      signal.throwIfAborted();
      return null;
    }
  }
}
