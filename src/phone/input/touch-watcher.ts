import {
  hasTouchPanel,
  inputDevicesCommand,
  startsContact,
  touchEventsCommand,
} from "../../android/input/touches.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { Shell } from "../shell.ts";

const firstRestartMs = 100;
const slowestRestartMs = 5000;
/** A watcher that has run this long works. */
const steadyMs = 2000;

/** Throws when the phone does not answer. `getevent` runs on without a device that it cannot open. */
export async function canSeeTouches(shell: Pick<Shell, "text">, signal: AbortSignal): Promise<boolean> {
  return hasTouchPanel(await shell.text(inputDevicesCommand, signal));
}

/** Watches for the person's finger. Injected touches enter above the kernel, so whatever it sees is a real one. */
export class TouchWatcher {
  readonly onErrorChange = new Emitter();
  readonly #shell: Pick<Shell, "text" | "follow">;
  readonly #clock: Clock;
  readonly #onTouch: () => void;
  #error: CodedError | null = null;

  constructor(shell: Pick<Shell, "text" | "follow">, clock: Clock, onTouch: () => void) {
    this.#shell = shell;
    this.#clock = clock;
    this.#onTouch = onTouch;
  }

  /** Why a touch would go unnoticed now. Null while nothing watches. */
  get error(): CodedError | null {
    return this.#error;
  }

  /** Runs until the signal aborts. */
  watch(signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.#report(null));
    void ignoreErrors(() => this.#keepFollowing(signal));
  }

  async #keepFollowing(signal: AbortSignal): Promise<void> {
    const onLine = (line: string): void => {
      if (startsContact(line)) this.#onTouch();
    };
    for (let failures = 0; ; failures++) {
      const startedAt = this.#clock.now();
      const ended = new AbortController();
      const following = ignoreErrors(() => this.#shell.follow(touchEventsCommand, onLine, signal));
      void ignoreErrors(() => this.#checkPanel(AbortSignal.any([signal, ended.signal])));
      await following;
      ended.abort();
      signal.throwIfAborted();
      if (this.#clock.now() - startedAt >= steadyMs) failures = 0;
      // After one exit it restarts at once. After a second in a row, touches can be missed.
      if (failures > 0) this.#report(createError("touch.watcherEnds"));
      await this.#clock.sleep(Math.min(slowestRestartMs, firstRestartMs * 2 ** failures), signal);
    }
  }

  async #checkPanel(signal: AbortSignal): Promise<void> {
    for (;;) {
      const isReadable = await canSeeTouches(this.#shell, signal).catch(() => undefined);
      signal.throwIfAborted();
      if (!isReadable) this.#report(createError("touch.noPanel"));
      if (isReadable === false) return;
      await this.#clock.sleep(steadyMs, signal);
      if (isReadable) break;
    }
    this.#report(null);
  }

  #report(next: CodedError | null): void {
    if (next?.key === this.#error?.key) return;
    this.#error = next;
    diagnostics.add("touches", next?.key ?? "cleared");
    this.onErrorChange.emit();
  }
}
