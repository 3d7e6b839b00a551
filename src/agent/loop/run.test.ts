import type { Snapshot } from "../observe/snapshot.ts";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Action } from "../../core/actions.ts";
import { createError } from "../../core/messages/errors.ts";
import type { StepRecord } from "../../core/records/records.ts";
import type { Settings } from "../../core/settings.ts";
import type { Planner } from "./planner.ts";
import { Run, type RunRules } from "./run.ts";
import { after, createTestSession, clock, page } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tap = { action: "tap", x: 130, y: 160 } as const;
const finish = { action: "finish", outcome: "completed", summary: "Done." } as const;

type Options = Partial<Settings & RunRules & { check: () => Action }>;

/** A run whose planner thinks for three seconds, then gives what `choose` says for its nth request. */
function start(
  choose: (request: number) => Action,
  { isRepairable = () => false, check = () => finish, ...settings }: Options = {},
) {
  const parts = createTestSession(settings);
  const requests: [Snapshot, StepRecord[]][] = [];
  const planner: Planner = async (snapshot, { earlierSteps, claim, spend, signal }) => {
    if (claim !== undefined) return { action: check(), rationale: {} };
    spend({ inputTokens: 900, cachedTokens: 0, outputTokens: 100, estimated: false, requests: 1, cost: 0.5 });
    const action = choose(requests.push([snapshot, [...earlierSteps]]));
    await clock.sleep(3000, signal);
    return { action, rationale: {} };
  };
  const run = new Run(parts.session, planner, clock, { isRepairable });
  const ending = run.toEnd();
  return { ...parts, run, requests, ended: () => after(ending).then(() => parts.session.record) };
}

test("the planner's finish gives the outcome", async () => {
  const { ended, session } = start((request) => (request < 3 ? tap : finish));
  expect(await ended()).toMatchObject({ outcome: "completed", summary: "Done.", error: null });
  expect(session.history.steps.map(({ index }) => index)).toEqual([1, 2, 3]);
});

test("refused steps reach the planner, and count against the limit", async () => {
  const { ended, requests } = start(() => ({ action: "open_app", app: "Missing" }), { maxSteps: 3 });
  expect(await ended()).toMatchObject({ outcome: "blocked", error: { code: "budget_exhausted" } });
  expect(requests.map(([, steps]) => steps.at(-1)?.error?.code)).toEqual([
    undefined,
    "app_not_found",
    "app_not_found",
  ]);
});

test("a planner's error fails the run, and is never taken for success", async () => {
  const { ended } = start(() => {
    throw createError("model.cutOff");
  });
  expect(await ended()).toMatchObject({ outcome: "failed", error: { messageKey: "model.cutOff" } });
});

test("an error that the user can fix pauses the run, which then goes on", async () => {
  const { ended, session } = start(
    (request) => {
      if (request === 1) throw createError("model.cutOff");
      return finish;
    },
    { isRepairable: () => true },
  );
  await vi.advanceTimersByTimeAsync(60_000);
  expect(session.pauses.current?.reason?.key).toBe("model.cutOff");
  session.pauses.lift("person");
  expect(await ended()).toMatchObject({ outcome: "completed", usage: { requests: 2, cost: 1 } });
  expect(session.history.steps).toMatchObject([{ usage: { requests: 2, inputTokens: 1800 } }]);
});

test("no request is made once the token budget is spent", async () => {
  const { ended, requests } = start(() => tap, { maxTokens: 2500 });
  expect(await ended()).toMatchObject({ outcome: "blocked", error: { messageKey: "session.tokenLimit" } });
  expect(requests).toHaveLength(3);
});

test("a page that arrives just after the request restarts it, twice at most", async () => {
  const { ended, requests, session, show } = start((request) => {
    setTimeout(() => show(page(request)), 500);
    return { ...finish, outcome: "blocked" };
  });
  await ended();
  expect(requests).toHaveLength(3);
  expect(session.history.steps).toHaveLength(1);
});

test("a page that comes after a verdict of no effect corrects it", async () => {
  const { ended, session, show, connected } = start((request) => {
    if (request === 2) setTimeout(() => show(page(1)), 500);
    return request === 1 ? tap : finish;
  });
  connected().tree.toastsSince = () => ["One moment"];
  await ended();
  expect(session.history.steps[0]?.verdict).toMatchObject({
    status: "confirmed",
    messageKey: "verdict.changedLate",
    message: expect.stringMatching(/"One moment"\.$/),
  });
});

test.each([
  [2, "completed"],
  [3, "failed"],
])("%i failed reads in a row leave the run %s", async (failures, outcome) => {
  const { ended, hooks, connected } = start(() => finish);
  // Each attempt to observe begins with this call, and may read the state more than once.
  const attempts = vi.spyOn(connected(), "takeOver");
  hooks.onRead = () =>
    attempts.mock.calls.length <= failures &&
    Promise.reject(createError("shell.truncated", { program: "dumpsys" }));
  expect(await ended()).toMatchObject({ outcome });
});

test("a change that passes does not restart the request", async () => {
  const { ended, requests, show } = start(() => {
    setTimeout(() => show(page(1)), 500);
    setTimeout(() => show(page(0)), 600);
    return finish;
  });
  await ended();
  expect(requests).toHaveLength(1);
});

test("a pause lets a sent action finish, then hands the phone back until it ends", async () => {
  const { session, ended, hooks, log, requests } = start((request) => (request === 1 ? tap : finish));
  hooks.onInput = () => session.pauses.begin("person");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(log).toEqual(["step intended", "tap", "step no_effect", "hand back"]);
  expect(() => session.pauses.lift("script")).toThrow("only they can resume");

  session.pauses.lift("person");
  expect(await ended()).toMatchObject({ outcome: "completed" });
  const [snapshot, [step]] = requests[1]!;
  expect(snapshot.facts.observationId).not.toBe(step?.before.observationId);
});

test("unlocking does not lift a pause that the user added", async () => {
  const { state, requests, session, ended } = start(() => finish);
  state.keyguard = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(session.pauses.current).toMatchObject({ by: "phone", reason: { code: "device_locked" } });
  session.pauses.begin("person");
  state.keyguard = false;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(requests).toEqual([]);

  void session.close("cancelled", "");
  expect(await ended()).toMatchObject({ outcome: "cancelled" });
});

test.each([0, 100, 1000, 3200, 3600, 5000])("no input follows a stop at %i ms", async (stopAt) => {
  const { session, ended, log } = start(() => tap);
  await vi.advanceTimersByTimeAsync(stopAt);
  const sent = log.filter((entry) => entry === "tap").length;
  void session.close("cancelled", "", createError("session.stopped"));
  expect(await ended()).toMatchObject({ outcome: "cancelled" });
  expect(log.filter((entry) => entry === "tap")).toHaveLength(sent);
  expect(log.at(-1)).toBe("session cancelled");
});

describe("finishing", () => {
  const dispute = { action: "finish", outcome: "failed", summary: "Wi-Fi is still on." } as const;

  test("a check that disagrees sends the run on with its reason", async () => {
    const checks = [dispute, finish];
    const { ended, requests } = start(() => finish, { check: () => checks.shift()! });
    expect(await ended()).toMatchObject({ outcome: "completed" });
    expect(requests[1]?.[1].at(-1)?.error?.message).toContain("Wi-Fi is still on.");
  });

  test("a run that only stops is continued ten times, then ends as unknown", async () => {
    const { ended, requests } = start(() => ({ ...finish, outcome: "unknown" }));
    expect(await ended()).toMatchObject({ outcome: "unknown" });
    expect(requests).toHaveLength(11);
  });

  test("a run that works on and is never confirmed is continued ten times, and keeps its report", async () => {
    const { ended, requests, hooks, show } = start((request) => (request % 2 ? finish : tap), {
      check: () => dispute,
    });
    hooks.onInput = () => show(page(requests.length));
    expect(await ended()).toMatchObject({
      outcome: "unknown",
      summary: "Done.",
      error: { messageKey: "finish.neverConfirmed" },
    });
    expect(requests).toHaveLength(21);
  });

  test("a second dispute with no input between ends the run, which keeps its report", async () => {
    const { ended, requests } = start(() => finish, { check: () => dispute });
    expect(await ended()).toMatchObject({
      outcome: "unknown",
      summary: "Done.",
      error: { messageKey: "finish.disputedTwice" },
    });
    expect(requests).toHaveLength(2);
  });

  test("a screen that changed during the check is no evidence", async () => {
    let pages = 0;
    const check = () => {
      if (pages === 0) show(page(++pages));
      return finish;
    };
    const { ended, session, show } = start(() => finish, { check });
    await ended();
    expect(session.history.steps.map(({ error }) => error?.code)).toEqual(["screen_changed", undefined]);
  });
});

describe("loop detection", () => {
  const sent = (log: string[]) => log.filter((entry) => entry === "tap" || entry === "stroke").length;

  test("a fourth near tap that changes nothing is refused, until five failures end the run", async () => {
    const { ended, log, session } = start((request) => ({ ...tap, x: tap.x + (request % 3) * 5 }));
    expect(await ended()).toMatchObject({
      outcome: "blocked",
      error: { messageKey: "session.failureLimit" },
    });
    expect(sent(log)).toBe(3);
    expect(session.history.steps.slice(3).map(({ error }) => error?.code)).toEqual(
      Array(5).fill("no_progress"),
    );
  });

  test("going back and forth between two screens is refused the third time", async () => {
    const { ended, log, hooks, show, session } = start((request) =>
      request > 5 ? finish : { ...tap, y: request % 2 ? 160 : 600 },
    );
    hooks.onInput = () => show(page(sent(log) % 2));
    await ended();
    expect(sent(log)).toBe(4);
    expect(session.history.steps[4]?.error?.messageKey).toBe("progress.cycle");
  });

  test("scrolling that moves is progress, up to the limit on operations", async () => {
    const { ended, log, hooks, show } = start(() => ({ action: "scroll", direction: "down" }), {
      maxOperations: 8,
    });
    hooks.onInput = () => show(page(sent(log)));
    expect(await ended()).toMatchObject({
      outcome: "blocked",
      error: { messageKey: "session.operationLimit" },
    });
    expect(sent(log)).toBe(8);
  });

  test("the time limit does not count a pause", async () => {
    const { ended, session, requests } = start(() => ({ action: "wait", duration: 7000 }), {
      timeLimitMs: 45_000,
    });
    await vi.advanceTimersByTimeAsync(1000);
    session.pauses.begin("person");
    await vi.advanceTimersByTimeAsync(600_000);
    session.pauses.lift("person");
    expect(await ended()).toMatchObject({ outcome: "blocked", error: { messageKey: "session.timeLimit" } });
    expect(requests).toHaveLength(6);
  });

  test("an input that hangs ends at the action's limit, which a wait extends", async () => {
    const actions: Action[] = [tap, { action: "wait", duration: 60_000 }, finish];
    const { ended, hooks, session } = start(() => actions.shift()!);
    hooks.onInput = () => new Promise(() => undefined);
    await ended();
    expect(session.history.steps).toMatchObject([
      { error: { messageKey: "session.actionLimit", executionState: "outcome_unknown" } },
      { error: null },
      { error: null },
    ]);
  });
});

test.each([
  [20_000, "completed"],
  [40_000, "blocked"],
])("a phone that is back after %i ms leaves the run %s, with one tap", async (awayMs, outcome) => {
  const { ended, hooks, unplug, replug, log } = start((request) => (request === 1 ? tap : finish));
  hooks.onInput = () => {
    unplug();
    setTimeout(replug, awayMs);
  };
  expect(await ended()).toMatchObject({ outcome });
  expect(log.filter((entry) => entry === "tap")).toHaveLength(1);
});

test("an instruction drops the request that is under way", async () => {
  const { run, ended, log } = start((request) => (request === 1 ? tap : finish));
  await vi.advanceTimersByTimeAsync(1000);
  run.instruct("Never mind.");
  expect(await ended()).toMatchObject({ instructions: [{ afterStep: 0, text: "Never mind." }] });
  expect(log).not.toContain("tap");
});
