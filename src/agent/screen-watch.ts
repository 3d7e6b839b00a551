import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import type { Unsubscribe } from "../core/emitter.ts";
import type { Bounds } from "../core/geometry.ts";
import type { Screen } from "../phone/phone.ts";
import { Settler } from "../vision/settle.ts";

/** How soon to look again when only frames that are still on their way can decide. */
const catchUpMs = 20;

export interface Settling {
  settled: boolean;
  changed: boolean;
}

/** Follows the screen from just before an action until it comes to rest. */
export class ScreenWatch {
  readonly #screen: Screen;
  readonly #clock: Clock;
  readonly #ambient: readonly Bounds[];
  readonly #settler: Settler;
  readonly stop: Unsubscribe;
  #nextFrame = new AbortController();

  constructor(screen: Screen, clock: Clock, expectsChange: boolean) {
    const startedAt = clock.now();
    this.#screen = screen;
    this.#clock = clock;
    this.#ambient = screen.motion.areas(startedAt);
    this.#settler = new Settler({
      baseline: screen.latest,
      startedAt,
      ambient: this.#ambient,
      expectsChange,
    });
    this.stop = screen.watch((frame) => {
      this.#settler.add(frame);
      this.#nextFrame.abort();
    });
  }

  /** Call when the input has been sent. */
  async untilSettled(limitMs: number, signal: AbortSignal): Promise<Settling> {
    const clock = this.#clock;
    const settler = this.#settler;
    const limitAt = clock.now() + limitMs;
    settler.inputEnded(clock.now());
    while (settler.settlesAt > this.#screen.knownUntil) {
      const now = clock.now();
      if (now >= limitAt) return { settled: false, changed: settler.changed };
      const wakeAt = Math.min(limitAt, settler.settlesAt > now ? settler.settlesAt : now + catchUpMs);
      this.#nextFrame = new AbortController();
      await quietly(() => clock.sleep(wakeAt - now, AbortSignal.any([signal, this.#nextFrame.signal])));
      signal.throwIfAborted();
    }
    this.#screen.motion.keepOnly(this.#ambient);
    return { settled: true, changed: settler.changed };
  }
}

/** Waits for a screen that nobody has just touched to be still. */
export async function untilStill(
  screen: Screen,
  clock: Clock,
  limitMs: number,
  signal: AbortSignal,
): Promise<boolean> {
  const watch = new ScreenWatch(screen, clock, false);
  try {
    return (await watch.untilSettled(limitMs, signal)).settled;
  } finally {
    watch.stop();
  }
}
