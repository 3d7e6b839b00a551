/** A lag beyond this means that the phone's clock paused or drifted, not that the frame is that old. */
const maxLagMs = 500;

/** Places the phone's frame times on our clock, so that a frame that arrives late is known to be old. */
export class FrameTimeline {
  /** The least difference seen between the two clocks: that of the frame that travelled fastest. */
  #offset = Infinity;

  shownAt(phoneTimeMs: number, arrivedAt: number): number {
    const offset = arrivedAt - phoneTimeMs;
    if (offset < this.#offset || offset > this.#offset + maxLagMs) this.#offset = offset;
    return phoneTimeMs + this.#offset;
  }
}
