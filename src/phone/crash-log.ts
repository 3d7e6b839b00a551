import { crashLogCommand, parseLatestCrash } from "../android/crashes.ts";
import type { Crash } from "./phone.ts";
import type { Shell } from "./shell.ts";

/** Since Android 9 a first crash shows no dialog: the app just vanishes, and only the log tells. */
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
      // A step does not fail for want of a log.
      signal.throwIfAborted();
      return null;
    }
  }
}
