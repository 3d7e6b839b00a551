/** A lag beyond this means that the phone's clock paused, not that the frame is that old. */
const maxLagMs = 500;
/** The most that the phone's clock is taken to lose against ours. A usual crystal loses a quarter of this. */
const maxDrift = 200e-6;

/** Places the phone's frame times on our clock, so that a frame that arrives late is known to be old. */
export class FrameTimeline {
  /** The least difference seen between the two clocks: that of the frame that travelled fastest. */
  #fastest = { offset: Infinity, arrivedAt: 0 };

  shownAt(phoneTimeMs: number, arrivedAt: number): number {
    const offset = arrivedAt - phoneTimeMs;
    const expected = this.#fastest.offset + (arrivedAt - this.#fastest.arrivedAt) * maxDrift;
    if (offset > expected && offset <= expected + maxLagMs) return Math.floor(phoneTimeMs + expected);
    this.#fastest = { offset, arrivedAt };
    return arrivedAt;
  }
}
