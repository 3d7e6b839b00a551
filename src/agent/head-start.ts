import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import type { Crash, Phone } from "../phone/phone.ts";
import type { ImageQuality } from "../vision/model-image.ts";
import type { QuietWork } from "./screen-watch.ts";
import { askAbout, type Answers } from "./sight.ts";

/** A screen that keeps pausing would otherwise have the phone start several programs at every pause. */
const maxEarlyRounds = 4;
/** Older answers are asked for again: a screen that turns off sends no frame to say so. */
const maxAgeMs = 250;

/** Gathers what follows an action while the last of its quiet window runs, so that little is left to wait for. */
export class HeadStart implements QuietWork {
  readonly #phone: Phone;
  readonly #quality: ImageQuality;
  readonly #clock: Clock;
  readonly #signal: AbortSignal;
  #round: { askedAt: number; answers: Promise<Answers>; obsolete: AbortController } | undefined;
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
    if (!this.#round && this.#rounds < maxEarlyRounds) void this.#ask();
  }

  drop(): void {
    this.#round?.obsolete.abort();
    this.#round = undefined;
  }

  /** The screen keeps the image of its newest frame. */
  preparePicture(): void {
    void quietly(() => this.#phone.screen.encodeLatest(this.#quality));
  }

  /** Call when the screen has settled. All of it was asked for after the last change. */
  results(): { answers: Promise<Answers>; crash: Promise<Crash | null> } {
    if (this.#round && this.#clock.now() - this.#round.askedAt > maxAgeMs) this.drop();
    return { answers: this.#round?.answers ?? this.#ask(), crash: this.#crash };
  }

  #ask(): Promise<Answers> {
    const obsolete = new AbortController();
    const answers = askAbout(this.#phone, AbortSignal.any([this.#signal, obsolete.signal]));
    // One read at a time: a slow one that ended last would make the same crash new again.
    this.#crash = this.#crash.then(
      async (earlier) => (await this.#phone.readNewCrash(this.#signal)) ?? earlier,
    );
    // Nothing awaits a round that is dropped.
    void Promise.allSettled([answers, this.#crash]);
    this.#round = { askedAt: this.#clock.now(), answers, obsolete };
    this.#rounds++;
    return answers;
  }
}
