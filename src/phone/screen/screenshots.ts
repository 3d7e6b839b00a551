import {
  extractPng,
  parseMainDisplayId,
  parsePhysicalDisplays,
  physicalDisplaysCommand,
  screencapCommand,
  viewportsCommand,
} from "../../android/screencap.ts";
import { abortable, ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import { PixelReader } from "../../vision/pixel-reader.ts";
import type { LiveScreen, PictureSource } from "./live-screen.ts";
import type { Shell } from "../shell.ts";

/** The pause between screenshots depends on who is waiting for them. */
const pausesMs = { watched: 30, viewed: 700, none: 3_600_000 };
const pauseAfterFailureMs = 1000;

/** Takes a screenshot of the main display, or throws why not. */
export class Screencap {
  readonly #shell: Shell;
  #hasSeveralDisplays: boolean | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  async png(signal: AbortSignal): Promise<Blob> {
    const { stdout } = await this.#shell.run(screencapCommand(await this.#displayId(signal)), signal);
    return new Blob([extractPng(stdout)], { type: "image/png" });
  }

  async take(signal: AbortSignal): Promise<ImageBitmap> {
    const png = await this.png(signal);
    return createImageBitmap(png).catch(() => Promise.reject(createError("screencap.truncated")));
  }

  /** A foldable's default can be its cover screen, and folding changes which panel is the main one. */
  async #displayId(signal: AbortSignal): Promise<string | null> {
    this.#hasSeveralDisplays ??=
      parsePhysicalDisplays(await this.#shell.text(physicalDisplaysCommand, signal)).length > 1;
    return this.#hasSeveralDisplays
      ? parseMainDisplayId(await this.#shell.text(viewportsCommand, signal))
      : null;
  }
}

export interface ScreenshotDeps {
  screencap: Screencap;
  screen: LiveScreen;
  clock: Clock;
  /** Is called after each attempt with its error, or null. */
  onAttempt: (failure: CodedError | null) => void;
  stopped: AbortSignal;
}

/** Feeds a screen with screenshots, one at a time, until it is stopped. */
export class Screenshots implements PictureSource {
  /** Between two screenshots, nothing is known. */
  readonly isBehind = true;
  readonly #deps: ScreenshotDeps;
  readonly #pixels = new PixelReader();
  #running: Promise<void> = Promise.resolve();
  #queued: Promise<void> | undefined;

  constructor(deps: ScreenshotDeps) {
    this.#deps = deps;
    void this.#followDemand();
  }

  /** Resolves when a screenshot that began after this call is on the screen. */
  refresh(signal: AbortSignal): Promise<void> {
    this.#queued ??= ignoreErrors(() => this.#running).then(() => {
      this.#queued = undefined;
      return (this.#running = this.#takeOne());
    });
    return abortable(this.#queued, signal);
  }

  async #followDemand(): Promise<void> {
    const { screen, clock, stopped } = this.#deps;
    let demandRose = new AbortController();
    const unsubscribe = screen.onDemand.on(() => demandRose.abort());
    while (!stopped.aborted) {
      demandRose = new AbortController();
      const worked =
        screen.demand === "none" ||
        (await this.refresh(stopped).then(
          () => true,
          () => false,
        ));
      const pauseMs = worked ? pausesMs[screen.demand] : pauseAfterFailureMs;
      await ignoreErrors(() => clock.sleep(pauseMs, AbortSignal.any([stopped, demandRose.signal])));
    }
    unsubscribe();
  }

  async #takeOne(): Promise<void> {
    const { screencap, screen, clock, onAttempt, stopped } = this.#deps;
    // The phone grabs the screen first and then spends most of the time on the PNG.
    const shownAt = clock.now();
    try {
      const picture = await screencap.take(stopped);
      const size = { width: picture.width, height: picture.height };
      if (stopped.aborted) picture.close();
      else screen.show(picture, { grid: this.#pixels.fromImage(picture, size), size, shownAt }, this);
    } catch (error) {
      // It was stopped because the video is back, so the screen is current anyway.
      if (stopped.aborted) return;
      onAttempt(toCodedError(error));
      throw error;
    }
    if (!stopped.aborted) onAttempt(null);
  }
}
