import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";

const realSetImmediate = setImmediate;
let pendingWork = 0;

/** Holds the clock still until work that takes real time, such as hashing, is done. */
export function holdClock<Value>(work: Promise<Value>) {
  pendingWork++;
  return work.finally(() => pendingWork--);
}

/** Runs a callback in a later task, as a message between workers does. */
export function queueTask(callback: () => void) {
  pendingWork++;
  return realSetImmediate(() => {
    pendingWork--;
    callback();
  });
}

async function untilIdle() {
  do await nextTurn();
  while (pendingWork > 0);
}

/** A browser keeps 32 bits of a delay, so one that is long past can come days late. Node and the fake timers hide that. */
function failOnWrappedDelays() {
  const fakeSetTimeout = setTimeout;
  const wrapped: number[] = [];
  const checked = (callback: () => void, ms = 0, ...rest: []) => {
    if (ms >= 2 ** 31 || ms < -(2 ** 31)) wrapped.push(ms);
    return fakeSetTimeout(callback, ms, ...rest);
  };
  // `useRealTimers` puts the real one back.
  Object.assign(globalThis, { setTimeout: Object.assign(checked, fakeSetTimeout) });
  onTestFinished(() => expect(wrapped, "delays that a browser would wrap").toEqual([]));
}

/**
 * For the rest of the test, the clock jumps to the next timer whenever nothing else is left to do. Computing takes no
 * simulated time, so a busy machine changes no result. Wait with `sleep` and `eventually`: `expect.poll`, `vi.waitFor`
 * and sockets take real time, during which the clock runs far ahead.
 */
export function useSimulatedTime() {
  vi.useFakeTimers({
    // The phone's clock sends a frame each minute, which must come at the same point of every run.
    now: new Date().setSeconds(0, 0),
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  failOnWrappedDelays();
  // fake-indexeddb does its work in these tasks.
  vi.stubGlobal("setImmediate", queueTask);
  const finished = new AbortController();
  const running = (async () => {
    await untilIdle();
    while (!finished.signal.aborted) {
      vi.advanceTimersToNextTimer();
      await untilIdle();
    }
  })();
  onTestFinished(async () => {
    finished.abort();
    await running;
    vi.clearAllTimers();
    vi.useRealTimers();
  });
}

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Repeats a check until it no longer throws, for at most `timeoutMs` of simulated time, and gives its result. */
export async function eventually<Value>(check: () => Value | Promise<Value>, timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
    }
    await sleep(20);
  }
}
