import { expect, test } from "vitest";
import { systemClock } from "../../core/async/clock.ts";
import { BackOff } from "./back-off.ts";

const { signal } = new AbortController();

test("waits double up to 30 s, and start again after a reset", async () => {
  const waits: number[] = [];
  const backOff = new BackOff({ now: () => 0, sleep: (ms) => Promise.resolve(void waits.push(ms / 1000)) });
  for (let count = 0; count < 7; count++) await backOff.wait(signal);
  backOff.reset();
  await backOff.wait(signal);
  expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30, 1]);
});

test("a reset ends the wait that is under way", async () => {
  const backOff = new BackOff({ now: () => 0, sleep: (_, ending) => systemClock.sleep(3_600_000, ending) });
  const waiting = backOff.wait(signal);
  backOff.reset();
  await expect(waiting).resolves.toBeUndefined();
});
