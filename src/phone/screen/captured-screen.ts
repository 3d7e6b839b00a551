import type { Adb } from "@yume-chan/adb";
import { parseAwake, powerCommand } from "../../android/lock.ts";
import { deferred, ignoreErrors, withDeadline } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import type { Capture } from "../../core/device.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { describeCause } from "../../core/messages/causes.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import { LiveScreen, type ShowPicture } from "./live-screen.ts";
import type { Screen } from "../phone.ts";
import { startScrcpy, type ScrcpyStream } from "../scrcpy/stream.ts";
import { Screencap, Screenshots } from "./screenshots.ts";
import type { Shell } from "../shell.ts";

const probeTimeoutMs = 4000;
const firstRetryMs = 3000;
const slowestRetryMs = 120_000;

export interface CaptureDeps {
  adb: Adb;
  shell: Shell;
  clock: Clock;
  connection: AbortSignal;
}

/** A phone's screen: video while scrcpy works, screenshots while it does not. */
export class CapturedScreen extends LiveScreen implements Screen {
  readonly onModeChange = new Emitter();
  readonly #deps: CaptureDeps;
  #stream: ScrcpyStream | undefined;
  #fallback: { screenshots: Screenshots; stop: AbortController } | undefined;
  #videoError: CodedError | null = null;
  #screenshotError: CodedError | null = null;
  #retryMs = firstRetryMs;

  constructor(deps: CaptureDeps) {
    super(() => deps.clock.now());
    this.#deps = deps;
  }

  get mode(): Capture {
    return this.#stream ? "video" : "screencap";
  }

  get stream(): ScrcpyStream | undefined {
    return this.#stream;
  }

  get restartedAt(): number {
    return this.#stream?.restartedAt ?? Infinity;
  }

  /** Why there is no video, or why screenshots fail too. */
  get error(): CodedError | null {
    return this.#screenshotError ?? this.#videoError;
  }

  /** Resolves with the first picture, from the video or a screenshot. */
  async start(signal: AbortSignal): Promise<void> {
    await this.#tryVideo(true, signal);
    signal.throwIfAborted();
    await this.refresh(signal);
  }

  async refresh(signal: AbortSignal): Promise<void> {
    await this.#fallback?.screenshots.refresh(signal);
  }

  async probe(signal: AbortSignal): Promise<void> {
    const stream = this.#stream;
    // A screen that is off sends nothing, so its silence is no failure.
    if (!stream || parseAwake(await this.#deps.shell.text(powerCommand, signal)) === false) return;
    const arrived = deferred();
    const unwatch = this.watch(() => arrived.resolve());
    try {
      await withDeadline(
        probeTimeoutMs,
        () => createError("video.frozen"),
        signal,
        async () => {
          await stream.requestFrame();
          await arrived.promise;
        },
      );
    } catch {
      signal.throwIfAborted();
      this.#abandonVideo(stream, createError("video.frozen"));
      await this.refresh(signal);
    } finally {
      unwatch();
    }
  }

  async #tryVideo(wake: boolean, signal: AbortSignal): Promise<void> {
    const show: ShowPicture = (...picture) => {
      this.#fallback?.stop.abort();
      this.#fallback = undefined;
      this.show(...picture);
    };
    try {
      const stream = await startScrcpy({ ...this.#deps, show, wake }, signal);
      this.#stream = stream;
      this.#videoError = null;
      this.#screenshotError = null;
      diagnostics.add("capture", "video");
      void stream.ended.then((reason) => this.#abandonVideo(stream, reason));
      this.onModeChange.emit();
    } catch (error) {
      if (!signal.aborted) this.#fallBack(toCodedError(error));
    }
  }

  #abandonVideo(stream: ScrcpyStream, reason: CodedError): void {
    if (this.#stream !== stream) return;
    this.#stream = undefined;
    stream.close();
    if (!this.#deps.connection.aborted) this.#fallBack(reason);
  }

  #fallBack(reason: CodedError): void {
    const { shell, clock, connection } = this.#deps;
    this.#videoError = reason;
    diagnostics.add("capture", `screenshots, because of ${describeCause(reason)}`);
    if (!this.#fallback) {
      const stop = new AbortController();
      const onAttempt = (failure: CodedError | null): void => {
        const changed = failure?.key !== this.#screenshotError?.key;
        this.#screenshotError = failure;
        if (!changed) return;
        diagnostics.add("capture", `screenshots: ${failure ? describeCause(failure) : "working again"}`);
        this.onModeChange.emit();
      };
      const stopped = AbortSignal.any([stop.signal, connection]);
      const screencap = new Screencap(shell);
      const screenshots = new Screenshots({ screencap, screen: this, clock, onAttempt, stopped });
      this.#fallback = { screenshots, stop };
    }
    this.onModeChange.emit();
    if (reason.code !== "browser_unsupported") void ignoreErrors(() => this.#retryVideo());
  }

  /** The delay doubles, because each try starts a process on the phone. */
  async #retryVideo(): Promise<void> {
    const { clock, connection } = this.#deps;
    await clock.sleep(this.#retryMs, connection);
    this.#retryMs = Math.min(slowestRetryMs, this.#retryMs * 2);
    await this.#tryVideo(false, connection);
  }
}
