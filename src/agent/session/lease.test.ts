import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after, createTestSession } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const leaseMs = 600_000;
const almost = () => vi.advanceTimersByTimeAsync(leaseMs - 5000);

test("a script's session ends ten minutes after it last observed or acted, and gives the phone back", async () => {
  const { session, log } = createTestSession({ timeLimitMs: 86_400_000 }, {}, true);
  await almost();
  const { observationId } = (await after(session.observe())).facts;
  await almost();
  await after(session.act({ observationId, action: { action: "key", key: "back" } }));
  await almost();
  expect(session.lease?.leftMs).toBeLessThanOrEqual(5000);
  session.pauses.begin("script");
  session.pauses.lift("script");
  expect(session.record.outcome).toBeNull();
  await vi.advanceTimersByTimeAsync(5000);
  expect(session.record).toMatchObject({ outcome: "unknown", error: { messageKey: "session.leaseExpired" } });
  expect(log.slice(-2)).toEqual(["hand back", "session unknown"]);
});

test("it does not run out while the user has the phone, and starts afresh when they resume", async () => {
  const { session } = createTestSession({}, {}, true);
  session.askPerson({ reason: "code", message: "Enter it" });
  await vi.advanceTimersByTimeAsync(2.9 * leaseMs);
  session.pauses.lift("person");
  await almost();
  expect(session.record.outcome).toBeNull();
  await vi.advanceTimersByTimeAsync(5000);
  expect(session.record.outcome).toBe("unknown");
});

test("a run has no lease", async () => {
  const { session } = createTestSession();
  await vi.advanceTimersByTimeAsync(2 * leaseMs);
  expect([session.lease, session.record.outcome]).toEqual([undefined, null]);
});
