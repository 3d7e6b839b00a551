import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withDeadline } from "./abort.ts";
import { systemClock } from "./clock.ts";
import { timerDelay } from "./timer-delay.ts";

const dayMs = 86_400_000;
const never = new AbortController().signal;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a time long past is due at once, whatever its lowest 32 bits are", () => {
  expect([-1, -30 * dayMs, -Date.UTC(2027, 0, 4), -Infinity].map(timerDelay)).toEqual([0, 0, 0, 0]);
});

test("a fraction is waited out", () => {
  expect(timerDelay(16.2)).toBe(17);
});

test.each([30 * dayMs, Infinity])("a sleep or a deadline of %d ms does not end at once", async (ms) => {
  const ended = vi.fn();
  const work = () => new Promise(() => undefined);
  void systemClock.sleep(ms, never).then(ended);
  withDeadline(ms, () => new Error("late"), never, work).catch(ended);
  await vi.advanceTimersByTimeAsync(24 * dayMs);
  expect(ended).not.toHaveBeenCalled();
});
