import { abortable } from "./abort.ts";
import { timerDelay } from "./timer-delay.ts";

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
      await abortable(new Promise((resolve) => (timer = setTimeout(resolve, timerDelay(ms)))), signal);
    } finally {
      clearTimeout(timer);
    }
  },
};
