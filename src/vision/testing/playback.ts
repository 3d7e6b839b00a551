import { AmbientMotion } from "../ambient-motion.ts";
import type { Frame } from "../frame.ts";
import { Settler } from "../settler.ts";
import type { Drawing } from "./drawing.ts";

/** What the phone shows at each moment. */
export type Scene = (ms: number) => Drawing;

export function frameOf(drawing: Drawing, shownAt: number): Frame {
  return { grid: drawing.grid(), size: drawing.size, shownAt };
}

/** What scrcpy sends of these pictures: each new one, and the last again every 100 ms, ten times at most. */
export function* asStream(pictures: Iterable<Frame>): Generator<Frame> {
  let sent: Frame | undefined;
  let repeats = 0;
  for (const picture of pictures) {
    while (sent && repeats < 10 && sent.shownAt + (repeats + 1) * 100 < picture.shownAt) {
      yield { ...sent, shownAt: sent.shownAt + ++repeats * 100 };
    }
    if (sent && Buffer.compare(levelsOf(sent), levelsOf(picture)) === 0) continue;
    sent = picture;
    repeats = 0;
    yield picture;
  }
}

function levelsOf({ grid }: Frame) {
  return Buffer.concat([grid.cells, ...(grid.colour ?? [])]);
}

function* sample(scene: Scene, from: number, everyMs: number) {
  let last: { pixels: Uint8Array; frame: Frame } | undefined;
  for (let ms = from; ms <= 8000; ms += everyMs) {
    const drawing = scene(ms);
    if (!last || Buffer.compare(last.pixels, drawing.pixels) !== 0) {
      last = { pixels: drawing.pixels, frame: frameOf(drawing, ms) };
    }
    yield { ...last.frame, shownAt: ms };
  }
}

export function streamed(scene: Scene, from = -40) {
  return new Playback(asStream(sample(scene, from, 40)), "stream");
}

export function screenshots(scene: Scene, from = -100) {
  return new Playback(sample(scene, from, 600), "screenshots");
}

/** Feeds frames to `AmbientMotion` and to a settler in simulated time, as the step pipeline does. */
export class Playback {
  readonly motion = new AmbientMotion();
  readonly #frames: Iterator<Frame, void>;
  readonly #kind: "stream" | "screenshots";
  #next: Frame | undefined;
  latest: Frame;

  constructor(frames: Iterator<Frame, void>, kind: "stream" | "screenshots") {
    this.#frames = frames;
    this.#kind = kind;
    this.#next = frames.next().value ?? undefined;
    this.latest = this.#advance();
  }

  playUntil(ms: number) {
    while (this.#next && this.#next.shownAt < ms) this.#advance();
    return this;
  }

  /** Acts at the given time, and follows the screen until it settles or the limit is reached. */
  settle(startedAt = 0, { expectsChange = true, inputMs = 0, limitMs = 5000 } = {}) {
    const ambient = this.playUntil(startedAt).motion.areas(startedAt);
    const settler = new Settler({ baseline: this.latest, startedAt, ambient, expectsChange });
    const endedAt = startedAt + inputMs;
    while (this.#next && this.#next.shownAt < endedAt) settler.add(this.#advance());
    settler.inputEnded(endedAt);
    const limitAt = endedAt + limitMs;
    for (;;) {
      const nextAt = this.#next?.shownAt ?? Infinity;
      // A silent stream means a still screen. Between screenshots nothing is known.
      const knownUntil = this.#kind === "stream" ? Math.min(nextAt, limitAt) : this.latest.shownAt;
      if (settler.settlesAt <= knownUntil) {
        this.motion.keepOnly(ambient);
        const at = Math.max(settler.settlesAt, this.latest.shownAt, endedAt);
        return { settled: true, changed: settler.changed, at };
      }
      if (nextAt > limitAt) return { settled: false, changed: settler.changed, at: limitAt };
      settler.add(this.#advance());
    }
  }

  #advance() {
    this.latest = this.#next!;
    this.motion.add(this.latest);
    this.#next = this.#frames.next().value ?? undefined;
    return this.latest;
  }
}
