import { abortable } from "./abort.ts";

export interface Clock {
  /** Milliseconds since the epoch, from a source that never steps back. */
  now(): number;
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => performance.timeOrigin + performance.now(),
  async sleep(ms, signal) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      // A timer drops the fraction, and would wake just before the time that is waited for.
      await abortable(new Promise((resolve) => (timer = setTimeout(resolve, Math.ceil(ms)))), signal);
    } finally {
      clearTimeout(timer);
    }
  },
};
