import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { Unsubscribe } from "../../core/async/emitter.ts";
import type { Screen } from "../../phone/phone.ts";
import type { MovingArea } from "../../vision/ambient-motion.ts";
import type { Frame } from "../../vision/frame.ts";
import { enclose } from "../../vision/regions.ts";
import { Settler, type Stillness } from "../../vision/settler.ts";

/** The polling interval while waiting for frames that are still in transit. */
const catchUpMs = 20;
/** A still screen and a frozen stream look alike once no frame has come for this long. */
const silenceMs = 500;

/** How long before the end of the quiet window the phone is asked for its state: about what `dumpsys` takes. */
const prefetchLeadMs = 130;
/** A moving screen sends a frame every 33 ms. This counts from a frame's arrival, since a busy machine gets them late. */
const pauseMs = 50;
/** A change that has only just begun takes about this long to show in the video. */
const videoLagMs = 80;

/** Work that can start before the quiet window ends. */
export interface QuietWork {
  /** Called shortly before the screen counts as settled. It calls `onTree` if the app answers before the next change. */
  begin(onTree: () => void): void;
  /** Called when no further frame is needed to confirm that. */
  preparePicture(): void;
  /** Called when the screen changes again. */
  drop(): void;
}

export interface Settling {
  settled: boolean;
  changed: boolean | null;
}

/** Watches the screen from just before an action until it settles. */
export class ScreenWatch {
  readonly #screen: Screen;
  readonly #clock: Clock;
  readonly #ambient: readonly MovingArea[];
  readonly #settler: Settler;
  readonly #first: Frame;
  readonly stop: Unsubscribe;
  #wake = new AbortController();
  #work: QuietWork | undefined;
  #changeArrivedAt = -Infinity;
  #notBefore = 0;

  constructor(
    screen: Screen,
    clock: Clock,
    stillness: Stillness,
    expectsChange: boolean,
    ambient = screen.motion.areas(clock.now()),
  ) {
    const startedAt = clock.now();
    this.#screen = screen;
    this.#clock = clock;
    this.#first = screen.latest;
    this.#ambient = ambient;
    // With no input to wait for, the time for which the screen has been still already counts.
    const stillSince = expectsChange || ambient.length > 0 ? undefined : screen.motion.lastChange;
    this.#settler = new Settler({
      baseline: stillSince ?? screen.latest,
      startedAt: stillSince?.shownAt ?? startedAt,
      ambient,
      expectsChange,
      stillness,
    });
    if (stillSince) this.#settler.add(screen.latest);
    this.stop = screen.watch((frame) => {
      this.#settler.add(frame);
      if (this.#settler.lastChange === frame) {
        this.#changeArrivedAt = clock.now();
        this.#work?.drop();
      }
      this.#wake.abort();
    });
  }

  /** Call when the tree shows that the input has done its work. */
  effectSeen(mayBeInvisible: boolean): void {
    this.#settler.effectSeen(this.#clock.now(), mayBeInvisible);
    this.#wake.abort();
  }

  /** Call when the input has been sent. */
  async untilSettled(limitMs: number, signal: AbortSignal, work?: QuietWork): Promise<Settling> {
    this.#work = work;
    const screen = this.#screen;
    const limitAt = this.#clock.now() + limitMs;
    this.#settler.inputEnded(this.#clock.now());
    this.#notBefore = this.#clock.now() + videoLagMs;
    let settled = await this.#waitUntil(limitAt, signal);
    if (!settled) {
      work?.drop();
      await screen.refresh(signal);
    } else if (screen.latest === this.#first && this.#clock.now() - this.#first.shownAt > silenceMs) {
      await screen.probe(signal);
      settled = await this.#waitUntil(Math.max(limitAt, this.#clock.now() + silenceMs), signal);
    }
    if (settled) screen.motion.keepOnly(this.#ambient);
    return {
      settled,
      changed: screen.latest.grid.origin === this.#first.grid.origin ? this.#settler.changed : null,
    };
  }

  get #settlesAt(): number {
    return Math.max(this.#settler.settlesAt, this.#notBefore);
  }

  #noteAnswer(): void {
    this.#settler.appAnswered();
    this.#wake.abort();
  }

  async #waitUntil(limitAt: number, signal: AbortSignal): Promise<boolean> {
    for (;;) {
      const now = this.#clock.now();
      const pausedAt = this.#settler.hasStillFrame ? 0 : this.#changeArrivedAt + pauseMs;
      // While changes keep coming, it would be a waste to work out what kind of screen each one shows.
      const isMoving = now < pausedAt;
      if (!isMoving && this.#settlesAt <= this.#screen.knownUntil) return true;
      if (now >= limitAt) return false;
      const dueAt = isMoving ? pausedAt : this.#startDueWork(pausedAt);
      const wakeAt = Math.min(limitAt, dueAt > now ? dueAt : now + catchUpMs);
      this.#wake = new AbortController();
      await ignoreErrors(() => this.#clock.sleep(wakeAt - now, AbortSignal.any([signal, this.#wake.signal])));
      signal.throwIfAborted();
    }
  }

  /** Gives the time at which there is next something to do. */
  #startDueWork(pausedAt: number): number {
    const { quietAt, settlesAt } = this.#settler;
    const workAt = this.#work ? Math.max(quietAt - prefetchLeadMs, pausedAt) : Infinity;
    if (workAt > this.#screen.knownUntil) return Math.min(workAt, this.#settlesAt);
    this.#work?.begin(() => this.#noteAnswer());
    if (quietAt === settlesAt) this.#work?.preparePicture();
    return this.#settlesAt;
  }
}

/** Waits for a screen that Tapline has not just touched to be still. */
export async function untilStill(
  screen: Screen,
  clock: Clock,
  stillness: Stillness,
  limitMs: number,
  signal: AbortSignal,
  work?: QuietWork,
): Promise<boolean> {
  // Motion over most of the screen may be the user's fling, so it is not ignored as an animation.
  const moving = screen.motion.areas(clock.now());
  const [, top, , bottom] = enclose(moving);
  const ambient = bottom - top > screen.latest.grid.rows / 2 ? [] : moving;
  const watch = new ScreenWatch(screen, clock, stillness, false, ambient);
  try {
    return (await watch.untilSettled(limitMs, signal, work)).settled;
  } finally {
    watch.stop();
  }
}
