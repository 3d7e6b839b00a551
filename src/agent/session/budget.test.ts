import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Budget } from "./budget.ts";
import { createTestSession, clock } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tenSeconds = () => new Budget(createTestSession({ timeLimitMs: 10_000 }).session.record, clock);

test("timeUp aborts at the limit, and does not count a wait for the user", async () => {
  const budget = tenSeconds();
  const signal = budget.timeUp(new AbortController().signal);
  await vi.advanceTimersByTimeAsync(4000);
  budget.setWaiting("approval on d", true);
  await vi.advanceTimersByTimeAsync(60_000);
  budget.setWaiting("approval on d", false);
  await vi.advanceTimersByTimeAsync(5999);
  expect(signal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(signal.reason).toMatchObject({ key: "session.timeLimit" });
});

test("timeUp follows the caller's signal, and leaves no timer behind", async () => {
  const budget = tenSeconds();
  const done = new AbortController();
  const timers = vi.getTimerCount();
  const signal = budget.timeUp(done.signal);
  done.abort("over");
  await vi.advanceTimersByTimeAsync(0);
  expect([signal.reason, vi.getTimerCount()]).toEqual(["over", timers]);
});
