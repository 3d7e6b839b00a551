export interface Point {
  x: number;
  y: number;
}

/** A screenshot, a tap and a screenshot. The pictures are data URLs. */
export interface Attempt {
  before: string;
  after: string;
  screenshotMs: number;
  tapAndScreenshotMs: number;
}

/** One way to drive the phone. Only one is attached at a time, so that none pays for another's video. */
export interface Contender {
  name: string;
  /** Connects and warms up, which is not timed. */
  attach(): Promise<unknown>;
  /** The target is in screen pixels. */
  attempt(target: Point): Promise<Attempt>;
  detach(): Promise<unknown>;
}
