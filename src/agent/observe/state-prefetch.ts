import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { hasContent } from "../../android/tree/web-view.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import type { Phone } from "../../phone/phone.ts";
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
  tree: Promise<Hierarchy | undefined>;
  obsolete: AbortController;
}

/** Reads the phone's state and tree, and encodes the screenshot, while the screen settles. */
export class StatePrefetch implements QuietWork {
  readonly #phone: Phone;
  readonly #quality: ImageQuality;
  readonly #clock: Clock;
  readonly #signal: AbortSignal;
  readonly #onRound: (() => void) | undefined;
  #round: Round | undefined;
  #rounds = 0;

  /** `onRound` can start other reads beside these. */
  constructor(phone: Phone, quality: ImageQuality, clock: Clock, signal: AbortSignal, onRound?: () => void) {
    this.#phone = phone;
    this.#quality = quality;
    this.#clock = clock;
    this.#signal = signal;
    this.#onRound = onRound;
  }

  begin(onTree: () => void): void {
    if (this.#round || this.#rounds >= maxEarlyRounds) return;
    const { obsolete, tree } = this.#startRound();
    void tree.then((read) => read && !obsolete.signal.aborted && onTree());
    void ignoreErrors(async () => {
      await this.#clock.sleep(encodeDelayMs, AbortSignal.any([this.#signal, obsolete.signal]));
      this.preparePicture();
    });
  }

  drop(): void {
    this.#round?.obsolete.abort(createError("guard.staleId"));
    this.#round = undefined;
  }

  /** The screen keeps the picture, and gives it again unless a much sharper frame has come. */
  preparePicture(): void {
    if (this.#round) void ignoreErrors(() => this.#phone.screen.encodeLatest(this.#quality));
  }

  /** Call when the screen has settled. Every result was requested after the last change. */
  results(): Pick<Round, "stateAndDate" | "tree"> & { image: Promise<ModelImage> } {
    if (this.#round && this.#clock.now() - this.#round.startedAt > maxAgeMs) this.drop();
    const { stateAndDate, tree } = this.#round ?? this.#startRound();
    return { stateAndDate, tree, image: this.#phone.screen.encodeLatest(this.#quality) };
  }

  #startRound(): Round {
    const obsolete = new AbortController();
    const signal = AbortSignal.any([this.#signal, obsolete.signal]);
    const stateAndDate = readStateAndDate(this.#phone, signal);
    // An app that has drawn but gives no content may still be building its tree.
    const tree = this.#phone.tree
      .peek(signal)
      .then((read) => (read && hasContent(read.roots) ? read : undefined));
    this.#onRound?.();
    // Nothing awaits a round that is dropped.
    void ignoreErrors(() => stateAndDate);
    this.#rounds++;
    return (this.#round = { startedAt: this.#clock.now(), stateAndDate, tree, obsolete });
  }
}
