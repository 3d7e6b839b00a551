import type { Sight } from "./sight.ts";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Action } from "../core/actions.ts";
import { fault } from "../core/errors.ts";
import type { StepRecord } from "../core/records.ts";
import type { Planner } from "./planner.ts";
import { Run, type RunRules } from "./run.ts";
import { after, bench, clock, page } from "./testing/bench.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tap = { action: "tap", x: 130, y: 160 } as const;
const finish = { action: "finish", outcome: "completed", summary: "Done." } as const;

/** A run whose planner thinks for three seconds, then gives what `choose` says for its nth request. */
function start(choose: (request: number) => Action, rules: Partial<RunRules> = {}) {
  const parts = bench();
  const requests: [Sight, StepRecord[]][] = [];
  const planner: Planner = async (sight, { earlierSteps, spend, signal }) => {
    spend({ inputTokens: 900, cachedTokens: 0, outputTokens: 100, estimated: false, requests: 1, cost: 0.5 });
    const action = choose(requests.push([sight, [...earlierSteps]]));
    await clock.sleep(3000, signal);
    return { action, rationale: {} };
  };
  const run = new Run(parts.session, planner, clock, {
    maxSteps: 10,
    maxTokens: 0,
    isRepairable: () => false,
    ...rules,
  });
  const ending = run.toEnd();
  return { ...parts, run, requests, ended: () => after(ending).then(() => parts.session.record) };
}

test("the planner's finish gives the outcome", async () => {
  const { ended, session } = start((request) => (request < 3 ? tap : finish));
  expect(await ended()).toMatchObject({ outcome: "completed", summary: "Done.", error: null });
  expect(session.steps.map(({ index }) => index)).toEqual([1, 2, 3]);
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

test("a planner's fault fails the run, and is never taken for success", async () => {
  const { ended } = start(() => {
    throw fault("model.cutOff");
  });
  expect(await ended()).toMatchObject({ outcome: "failed", error: { messageKey: "model.cutOff" } });
});

test("a fault that the person can put right pauses the run, which then goes on", async () => {
  const { run, ended, session } = start(
    (request) => {
      if (request === 1) throw fault("model.cutOff");
      return finish;
    },
    { isRepairable: () => true },
  );
  await vi.advanceTimersByTimeAsync(60_000);
  expect(run.paused?.reason?.key).toBe("model.cutOff");
  run.resume("person");
  expect(await ended()).toMatchObject({ outcome: "completed", usage: { requests: 2, cost: 1 } });
  expect(session.steps).toMatchObject([{ usage: { requests: 2, inputTokens: 1800 } }]);
});

test("no request is made once the token budget is spent", async () => {
  const { ended, requests } = start(() => tap, { maxTokens: 2500 });
  expect(await ended()).toMatchObject({ outcome: "blocked", error: { messageKey: "session.tokenLimit" } });
  expect(requests).toHaveLength(3);
});

test("a page that arrives just after the request restarts it, twice at most", async () => {
  const { ended, requests, session, show } = start((request) => {
    setTimeout(() => show(page(request)), 500);
    return finish;
  });
  await ended();
  expect(requests).toHaveLength(3);
  expect(session.steps).toHaveLength(1);
});

test("a page that comes after a verdict of no effect corrects it", async () => {
  const { ended, session, show } = start((request) => {
    if (request === 2) setTimeout(() => show(page(1)), 500);
    return request === 1 ? tap : finish;
  });
  await ended();
  expect(session.steps[0]?.verdict).toMatchObject({ status: "confirmed", messageKey: "verdict.changedLate" });
});

test.each([
  [2, "completed"],
  [3, "failed"],
])("%i failed reads in a row leave the run %s", async (failures, outcome) => {
  const { ended, hooks } = start(() => finish);
  let reads = 0;
  hooks.onRead = () =>
    ++reads <= failures && Promise.reject(fault("shell.truncated", { program: "dumpsys" }));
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

test("a pause lets a sent action finish, then hands the phone back until it is lifted", async () => {
  const { run, ended, hooks, log, requests } = start((request) => (request === 1 ? tap : finish));
  hooks.onInput = () => run.pause("person");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(log).toEqual(["step intended", "tap", "step no_effect", "hand back"]);
  expect(() => run.resume("script")).toThrow("only they can resume");

  run.resume("person");
  expect(await ended()).toMatchObject({ outcome: "completed" });
  const [sight, [step]] = requests[1]!;
  expect(sight.facts.observationId).not.toBe(step?.after?.observationId);
});

test("unlocking does not lift a pause that the person added", async () => {
  const { run, state, requests, session, ended } = start(() => finish);
  state.keyguard = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(run.paused).toMatchObject({ by: "lock", reason: { code: "device_locked" } });
  run.pause("person");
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
  void session.close("cancelled", "", fault("session.stopped"));
  expect(await ended()).toMatchObject({ outcome: "cancelled" });
  expect(log.filter((entry) => entry === "tap")).toHaveLength(sent);
  expect(log.at(-1)).toBe("session cancelled");
});
