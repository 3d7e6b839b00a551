import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { Crash, Phone } from "../../phone/phone.ts";
import { isSamePicture } from "../../vision/difference.ts";
import type { LumaGrid } from "../../vision/luma-grid.ts";
import type { ImageQuality, ModelImage } from "../../vision/model-image.ts";
import type { QuietWork } from "./screen-watch.ts";
import { readStateAndDate, type StateAndDate } from "./snapshot.ts";

/** A screen that keeps pausing would otherwise have the phone start several programs at every pause. */
const maxEarlyRounds = 4;
/** Older results are read again, because a screen that turns off sends no frame. */
const maxAgeMs = 250;
/** Encoding blocks the worker, so it waits this long for the shell commands to be sent. */
const encodeDelayMs = 10;

interface Round {
  startedAt: number;
  stateAndDate: Promise<StateAndDate>;
  obsolete: AbortController;
  picture?: { grid: LumaGrid; image: Promise<ModelImage> };
}

/**
 * Reads the phone's state and encodes the screenshot while the screen settles, to shorten the wait
 * afterwards.
 */
export class StatePrefetch implements QuietWork {
  readonly #phone: Phone;
  readonly #quality: ImageQuality;
  readonly #clock: Clock;
  readonly #signal: AbortSignal;
  #round: Round | undefined;
  /** A crash is reported only once, so one that a dropped round finds is kept. */
  #crash: Promise<Crash | null> = Promise.resolve(null);
  #rounds = 0;

  constructor(phone: Phone, quality: ImageQuality, clock: Clock, signal: AbortSignal) {
    this.#phone = phone;
    this.#quality = quality;
    this.#clock = clock;
    this.#signal = signal;
  }

  begin(): void {
    if (this.#round || this.#rounds >= maxEarlyRounds) return;
    const { obsolete } = this.#startRound();
    void ignoreErrors(async () => {
      await this.#clock.sleep(encodeDelayMs, AbortSignal.any([this.#signal, obsolete.signal]));
      this.preparePicture();
    });
  }

  drop(): void {
    this.#round?.obsolete.abort();
    this.#round = undefined;
  }

  preparePicture(): void {
    const round = this.#round;
    if (round) void ignoreErrors(() => this.#pictureOf(round));
  }

  /** Call when the screen has settled. Every result was requested after the last change. */
  results(): {
    stateAndDate: Promise<StateAndDate>;
    image: Promise<ModelImage>;
    crash: Promise<Crash | null>;
  } {
    if (this.#round && this.#clock.now() - this.#round.startedAt > maxAgeMs) this.drop();
    const round = this.#round ?? this.#startRound();
    return { stateAndDate: round.stateAndDate, image: this.#pictureOf(round), crash: this.#crash };
  }

  /** scrcpy repeats the last frame. That is encoded afresh only if the repeat is much sharper. */
  #pictureOf(round: Round): Promise<ModelImage> {
    const { screen } = this.#phone;
    const { grid } = screen.latest;
    if (round.picture && isSamePicture(round.picture.grid, grid)) return round.picture.image;
    const image = screen.encodeLatest(this.#quality);
    round.picture = { grid, image };
    image.catch(() => delete round.picture);
    return image;
  }

  #startRound(): Round {
    const obsolete = new AbortController();
    const stateAndDate = readStateAndDate(this.#phone, AbortSignal.any([this.#signal, obsolete.signal]));
    // One read at a time: a slow one that ended last would make the same crash new again.
    this.#crash = this.#crash.then(
      async (earlier) => (await this.#phone.readNewCrash(this.#signal)) ?? earlier,
    );
    // Nothing awaits a round that is dropped.
    void Promise.allSettled([stateAndDate, this.#crash]);
    this.#rounds++;
    return (this.#round = { startedAt: this.#clock.now(), stateAndDate, obsolete });
  }
}
