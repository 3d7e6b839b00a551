import { defaultSettings, type Settings } from "../core/settings.ts";
import type { MovingArea } from "./ambient-motion.ts";
import { looksUnloaded } from "./blank.ts";
import { isCursorSized } from "./cursor.ts";
import { changedRegions, isFading, isNewPage } from "./difference.ts";
import type { Frame } from "./frame.ts";
import { StoppedMotion } from "./stopped-motion.ts";

/** With no repeat of the last picture yet, silence may be a stalled encoder rather than a still screen. */
const unconfirmedMs = { afterChange: 900, otherwise: 350 };
/** scrcpy repeats after 100 ms. A similar frame that comes sooner may be only a slow part of an animation. */
const repeatMs = 80;
/** Most of a ripple is too faint to count as a change, so the wait for its page does not start before this. */
const rippleMs = 300;
/** Part of the quiet window allows for an app that has stalled. One that answers a read of its tree has not. */
const answeredQuietShare = 2 / 3;

/**
 * `quietMs` ends a page transition or a fling. `patientMs` follows no change or a small one, which may be only a ripple
 * with the page still to come.
 */
export type Stillness = Pick<Settings, "quietMs" | "patientMs">;

/** What is awaited: the end of the motion, a page after little or no change, or the content after a splash screen. */
type StillToCome = "quiet" | "page" | "content";

export interface SettleStart {
  stillness?: Stillness;
  /** The newest frame from before the action. */
  baseline: Frame;
  /** When the action began; frames shown earlier only update the baseline. */
  startedAt: number;
  /** What was already moving, in cells. */
  ambient: readonly MovingArea[];
  expectsChange: boolean;
}

/** Decides, from frames and times alone, when the screen has come to rest and whether it changed. */
export class Settler {
  readonly #start: SettleStart;
  readonly #motion: StoppedMotion;
  readonly #stillness: Stillness;
  #baseline: Frame;
  #newest: Frame;
  /** The frame of the last change. Later ones are compared with it, so a slow fade adds up. */
  #anchor: Frame;
  #earlierAnchor: Frame | undefined;
  #inputEndedAt: number;
  /** Undefined until it is asked for, since most frames of a transition are replaced before that. */
  #knownAwaited: StillToCome | undefined;
  #effect: { seenAt: number; mayBeInvisible: boolean } | undefined;
  #answeredSince: Frame | undefined;

  constructor(start: SettleStart) {
    this.#stillness = start.stillness ?? defaultSettings;
    this.#start = start;
    this.#motion = new StoppedMotion(start.ambient, start.baseline, start.startedAt);
    this.#baseline = this.#newest = this.#anchor = start.baseline;
    this.#inputEndedAt = start.startedAt;
    this.#knownAwaited = start.expectsChange ? "page" : "quiet";
  }

  /** Whether the screen differs from before the action, or has stopped moving. A faded ripple is no change. */
  get changed(): boolean {
    if (this.#motion.hasStopped) return true;
    return changedRegions(this.#baseline.grid, this.#newest.grid, this.#start.ambient).length > 0;
  }

  add(frame: Frame): void {
    this.#newest = frame;
    this.#motion.add(frame);
    if (frame.shownAt < this.#start.startedAt) {
      this.#baseline = this.#anchor = frame;
    } else if (this.#hasMoved(frame)) {
      this.#earlierAnchor = this.#anchor;
      this.#anchor = frame;
      this.#knownAwaited = undefined;
    }
  }

  /** A long press or a slow swipe is over only now, so stillness until here proves nothing. */
  inputEnded(at: number): void {
    this.#inputEndedAt = at;
  }

  /** The UI tree shows that the input has done its work. No page is awaited once the video shows what it can of that. */
  effectSeen(seenAt: number, mayBeInvisible: boolean): void {
    this.#effect = { seenAt, mayBeInvisible };
  }

  /** The app has answered a read of its tree that was asked for after the last change. */
  appAnswered(): void {
    this.#answeredSince = this.#anchor;
  }

  /** The frame of the last change. */
  get lastChange(): Frame {
    return this.#anchor;
  }

  /** Whether a frame has come since the last change. */
  get hasStillFrame(): boolean {
    return this.#newest !== this.#anchor;
  }

  /** When the screen will have been still for long enough; Infinity while it is a splash screen. */
  get quietAt(): number {
    const { quietMs, patientMs } = this.#stillness;
    const changedAt = this.#anchor.shownAt;
    if (this.#awaited === "content") return Infinity;
    if (this.#awaitsPage) return Math.max(changedAt, this.#inputEndedAt + rippleMs) + patientMs;
    const earliest = this.#start.expectsChange ? (this.#effect?.seenAt ?? this.#inputEndedAt) : 0;
    return Math.max(changedAt, earliest) + quietMs * (this.#isAnswered ? answeredQuietShare : 1);
  }

  /** When the screen counts as settled if it stays as it is. That is later until a frame confirms the stillness. */
  get settlesAt(): number {
    const { quietAt } = this;
    if (this.#isAnswered || this.#newest.shownAt - this.#anchor.shownAt >= repeatMs) return quietAt;
    const waitMs = this.#anchor === this.#baseline ? unconfirmedMs.otherwise : unconfirmedMs.afterChange;
    return Math.max(quietAt, this.#anchor.shownAt + waitMs);
  }

  get #awaited(): StillToCome {
    return (this.#knownAwaited ??= this.#awaitedAfter(this.#anchor));
  }

  get #awaitsPage(): boolean {
    const isDone = this.#effect && (this.#effect.mayBeInvisible || this.#anchor !== this.#baseline);
    return this.#awaited === "page" && !isDone;
  }

  get #isAnswered(): boolean {
    return this.#answeredSince === this.#anchor && this.hasStillFrame;
  }

  #hasMoved({ grid }: Frame): boolean {
    const { ambient } = this.#start;
    const before = this.#anchor.grid;
    const regions = changedRegions(before, grid, ambient);
    if (regions.length === 0) return isFading(before, grid, ambient);
    // A cursor that letters partly hide has no recognisable shape, but its next blink undoes the change.
    const earlier = this.#earlierAnchor;
    return !(earlier && isCursorSized(regions) && changedRegions(earlier.grid, grid, ambient).length === 0);
  }

  #awaitedAfter({ grid }: Frame): StillToCome {
    if (looksUnloaded(grid) && !looksUnloaded(this.#baseline.grid)) return "content";
    if (!this.#start.expectsChange) return "quiet";
    return isNewPage(this.#baseline.grid, grid, this.#start.ambient) ? "quiet" : "page";
  }
}
