import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Action } from "../core/actions.ts";
import { fault } from "../core/errors.ts";
import { after, bench, page } from "./testing/bench.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** On the first row's label. */
const tap = { action: "tap", x: 130, y: 160 } as const;

async function observed() {
  const parts = bench();
  const { observationId } = (await after(parts.session.observe())).facts;
  return { ...parts, act: (action: Action = tap) => after(parts.session.act({ observationId, action })) };
}

test("the intent is stored before the input, and the verdict after it", async () => {
  const { act, hooks, show, log } = await observed();
  hooks.onInput = () => setTimeout(() => show(page(1)), 100);
  expect((await act()).verdict).toMatchObject({ status: "confirmed", changed: true, settled: true });
  expect(log).toEqual(["step intended", "tap", "step confirmed"]);
});

test("nothing is sent when the intent cannot be stored", async () => {
  const { act, hooks, log } = await observed();
  hooks.onSave = () => Promise.reject(fault("store.full"));
  await expect(act()).rejects.toMatchObject({ code: "storage_failed", executionState: "not_executed" });
  expect(log).toEqual([]);
});

test("a verdict that cannot be stored says that the action was executed", async () => {
  const { act, hooks } = await observed();
  hooks.onSave = ({ verdict }) => verdict && Promise.reject(fault("store.full"));
  await expect(act()).rejects.toMatchObject({ code: "storage_failed", executionState: "executed" });
});

test("two calls on one observation send one input", async () => {
  const { act, log } = await observed();
  const results = await Promise.allSettled([act(), act()]);
  expect(results).toMatchObject([{ status: "fulfilled" }, { reason: { code: "observation_required" } }]);
  expect(log.filter((entry) => entry === "tap")).toHaveLength(1);
});

test("a failure after sending leaves the outcome unknown, and the id used", async () => {
  const { act, hooks, unplug, log } = await observed();
  hooks.onInput = unplug;
  await expect(act()).rejects.toMatchObject({ code: "connection_lost", executionState: "outcome_unknown" });
  await expect(act()).rejects.toMatchObject({ code: "observation_required" });
  expect(log).toEqual(["step intended", "tap", "step connection_lost"]);
});

test("a stop while the intent is being stored sends nothing, and hands the phone back", async () => {
  const { act, hooks, session, log } = await observed();
  hooks.onSave = () => void session.close("cancelled", "", fault("session.stopped"));
  await expect(act()).rejects.toMatchObject({ code: "cancelled", executionState: "not_executed" });
  await after(session.close("failed", "The first outcome stands."));
  expect(log).toEqual(["step intended", "step cancelled", "hand back", "session cancelled"]);
});

test("an observation waits for a fling that was already under way", async () => {
  const { session, show } = bench();
  const startedAt = Date.now();
  for (let frame = 1; frame <= 50; frame++) setTimeout(() => show(page(frame)), frame * 40);
  await vi.advanceTimersByTimeAsync(1000);
  const { frame, facts } = await after(session.observe());
  expect([frame.shownAt - startedAt, facts.settled]).toEqual([2000, true]);
});

describe("an action in parts", () => {
  const typing = { action: "type", text: "a", submit: true } as const;
  const inputs = (log: string[]) => log.filter((entry) => !/^(step|hand)/.test(entry));

  test("sends Enter after the text", async () => {
    const { act, log } = await observed();
    await act(typing);
    expect(inputs(log)).toEqual(["text", "keys"]);
  });

  test("sends no more once the person has touched the phone", async () => {
    const { act, hooks, touch, log } = await observed();
    hooks.onInput = touch;
    expect((await act({ ...typing, x: 130, y: 160 })).verdict.messageKey).toBe("verdict.tappedOnly");
    expect(inputs(log)).toEqual(["tap"]);
  });

  test("sends no more once it is paused, and says what was sent", async () => {
    const { session, act, hooks, log } = await observed();
    hooks.onInput = () => session.pauses.begin("person");
    const { verdict } = await act(typing);
    expect(verdict).toMatchObject({ status: "failed", messageKey: "verdict.typedOnly" });
    expect(inputs(log)).toEqual(["text"]);
  });

  test("sends no keys blind, with neither a tree nor a keyboard", async () => {
    const { session, state, log } = bench();
    state.takesText = false;
    const { observationId } = (await after(session.observe())).facts;
    const { verdict } = await after(session.act({ observationId, action: { ...typing, replace: true } }));
    expect([verdict.textCheck, inputs(log)]).toEqual(["not_focused", []]);
  });

  test("a sequence types nothing into a page that its tap opened", async () => {
    const { act, hooks, state, log } = await observed();
    hooks.onInput = () => (state.activity = "com.example.app.Other");
    const { verdict } = await act({ action: "sequence", actions: [tap, typing] });
    expect([verdict.ran, inputs(log)]).toEqual([1, ["tap"]]);
  });

  test("a sequence stops when a later target is no longer what was observed", async () => {
    const { act, hooks, show, log } = await observed();
    hooks.onInput = () => setTimeout(() => show(page(1)), 50);
    const { verdict } = await act({ action: "sequence", actions: [tap, { ...tap, x: 900 }, tap] });
    expect(verdict).toMatchObject({
      status: "failed",
      ran: 1,
      message: expect.stringContaining("first 1 of 3"),
    });
    expect(inputs(log)).toEqual(["tap"]);
  });
});

test("the person's touch pauses a script's session too", async () => {
  const { act, touch, log } = await observed();
  touch();
  await expect(act()).rejects.toMatchObject({ code: "human_required" });
  expect(log).toEqual(["hand back"]);
});

describe("the guard", () => {
  type Parts = Awaited<ReturnType<typeof observed>>;
  const refusals: [string, (parts: Parts) => unknown, Action, string][] = [
    [
      "a changed target",
      ({ show }) => show(page(0).box([20, 130, 120, 160], 250)),
      tap,
      "guard.targetChanged",
    ],
    [
      "another row under a blank spot",
      ({ show }) => show(page(1)),
      { ...tap, x: 900 },
      "guard.targetChanged",
    ],
    [
      "a key on another page",
      ({ show }) => show(page(1)),
      { action: "key", key: "enter" },
      "guard.targetChanged",
    ],
    [
      "another activity that looks the same",
      ({ state }) => (state.activity = "x.Other"),
      tap,
      "guard.targetChanged",
    ],
    ["another app", ({ state }) => (state.package = "com.example.other"), tap, "guard.otherApp"],
    ["a half turn", ({ state }) => (state.rotation = 2), tap, "guard.rotated"],
    [
      "the lock screen",
      ({ state }) => (state.keyguard = true),
      { action: "key", key: "home" },
      "phone.locked",
    ],
  ];
  test.each(refusals)("refuses %s", async (_, change, action, key) => {
    const parts = await observed();
    change(parts);
    await expect(parts.act(action)).rejects.toMatchObject({ key, executionState: "not_executed" });
    expect(parts.log).toEqual([expect.stringMatching(/^step (screen_changed|device_locked)$/)]);
  });

  test("refuses a target that changed while the intent was being stored", async () => {
    const { act, hooks, show, log } = await observed();
    hooks.onSave = () => show(page(1).box([0, 120, 200, 170], 250));
    await expect(act()).rejects.toMatchObject({ code: "screen_changed" });
    expect(log).not.toContain("tap");
  });

  test("lets a tap through when only another part of the screen changed", async () => {
    const { act, show, log } = await observed();
    show(page(0).box([0, 500, 411, 800], 120));
    await act();
    expect(log).toContain("tap");
  });
});

test("an erasure that the phone refuses for its user is recorded as not sent", async () => {
  const { session, connected } = bench();
  Object.assign(connected().apps, {
    find: () => Promise.resolve({ package: "com.example.app" }),
    clear: () => Promise.reject(fault("app.unknownUser")),
  });
  const { observationId } = (await after(session.observe())).facts;
  const erasing = session.act({ observationId, action: { action: "clear_app", app: "com.example.app" } });
  await expect(after(erasing)).rejects.toMatchObject({
    key: "app.unknownUser",
    executionState: "not_executed",
  });
});
