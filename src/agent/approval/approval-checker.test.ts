import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Action } from "../../core/actions.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { createError } from "../../core/messages/errors.ts";
import { after, page, plainField } from "../testing/test-session.ts";
import { button, enter, field, on, tap, typing } from "../testing/approval-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const lenient = { uncheckedTargets: "allow" } as const;

test.each([
  ["a tap", tap],
  ["a long press", { ...tap, action: "long_press" }],
  ["a swipe too short to scroll", { action: "swipe", x1: 130, y1: 160, x2: 130, y2: 170 }],
  ["a vertical swipe that stays on it", { action: "swipe", x1: 130, y1: 145, x2: 130, y2: 190 }],
  ["a sideways scroll", { action: "scroll", direction: "left", x: 130, y: 160 }],
  ["Enter in its composer", enter],
  ["a sequence", { action: "sequence", actions: [{ action: "wait", duration: 1 }, tap] }],
] as [string, Action][])(
  "Send is asked about when it is reached by %s, whatever the planner declares",
  async (_, action) => {
    const { act, questions, inputs } = on(button("Send") + field());
    expect(await act(action, "none")).toMatchObject({
      code: "approval_denied",
      executionState: "not_executed",
    });
    expect(questions).toMatchObject([{ classes: ["send"], label: "Send" }]);
    expect(inputs()).toEqual([]);
  },
);

test("a harmless control is not asked about, unless the planner declares an effect", async () => {
  const { act, questions, inputs } = on(button("Display"));
  await act(tap);
  await act(tap, "delete");
  expect(questions).toMatchObject([{ classes: ["delete"] }]);
  expect(inputs()).toEqual(["tap"]);
});

test("an approval covers one input, and only the screen that was shown", async () => {
  const { act, hooks, questions, inputs, show } = on(button("Delete"));
  hooks.onQuestion = () => "approved";
  await act(tap);
  hooks.onQuestion = () => {
    show(page(1).box([0, 120, 200, 170], 250));
    return "approved";
  };
  expect(await act(tap)).toMatchObject({ code: "screen_changed" });
  expect([questions.length, inputs()]).toEqual([2, ["tap"]]);
});

test("a denied Enter after typing is an error that says that the text went", async () => {
  const { act, inputs, session, hooks, show } = on(button("Send") + field());
  hooks.onInput = () => show(page(0).box([200, 500, 300, 520], 0));
  expect(await act({ ...typing, submit: true })).toMatchObject({
    code: "approval_denied",
    executionState: "executed",
  });
  expect(inputs()).toEqual(["text"]);
  expect(session.history.steps[0]?.verdict?.messageKey).toBe("verdict.typedOnly");
});

test("a denied control is asked about again when its tree has gone", async () => {
  const { act, hooks, show, reasons, session } = on(button("Delete"), lenient);
  await act(tap);
  hooks.nodes = undefined;
  show(page(0).box([200, 500, 300, 520], 0));
  await act({ ...tap, y: 700 });
  expect(session.sessionPhone(undefined).approvalChecker.deniedTwice).toBe(false);
  await act({ ...tap, x: 20 });
  expect([reasons(), session.sessionPhone(undefined).approvalChecker.deniedTwice]).toEqual([
    ["consequential", "denied_before"],
    true,
  ]);
});

test.each([
  ["Send", 0],
  ["Pay now", 1],
])("with send and pay ticked, %s is asked about %i times", async (label, times) => {
  const { act, questions } = on(button(label), {}, { allowed: ["send", "pay"] });
  await act(tap);
  expect(questions).toHaveLength(times);
});

test("where the user lets unknown targets pass, a press after typing is still asked about", async () => {
  const { act, reasons, inputs, session } = on(undefined, lenient);
  await act(tap);
  await act(typing);
  await act({ action: "key", key: "back" });
  await act(enter);
  await act({ ...tap, y: 700 });
  expect(reasons()).toEqual(["after_typing", "denied_before"]);
  expect(inputs()).toEqual(["tap", "text", "keys"]);
  expect(session.history.steps[0]?.clearances).toMatchObject([
    { classes: [], targetChecked: false, answer: null },
  ]);
});

test("with no tree, any tap is asked about, and in a payment app whatever the setting", async () => {
  const wallet = on(undefined, lenient);
  wallet.state.package = "com.eg.android.AlipayGphone";
  await wallet.act(tap);
  const careful = on(undefined);
  await careful.act(tap);
  expect([wallet.reasons(), careful.reasons()]).toEqual([["payment_app"], ["unchecked"]]);
});

test("asking at every step covers harmless input, but not a wait", async () => {
  const { act, reasons } = on(button("Display"), {}, { everyStep: true });
  await act({ action: "wait", duration: 1 });
  await act({ action: "key", key: "home" });
  expect(reasons()).toEqual(["every_step"]);
});

test("Stop during an approval sends nothing", async () => {
  const { act, hooks, session, inputs } = on(button("Send"));
  hooks.onQuestion = () => {
    void session.close("cancelled", "", createError("session.stopped"));
    return new Promise(() => undefined);
  };
  expect(await act(tap)).toMatchObject({ code: "cancelled", executionState: "not_executed" });
  expect(inputs()).toEqual([]);
});

test("a password is handed over unstored, and only the user takes the phone back", async () => {
  const { act, session, inputs } = on(field('password="true"'));
  expect(await act({ action: "type", text: "hunter2" })).toMatchObject({ key: "handOver.password" });
  expect(inputs()).toEqual([]);
  expect(JSON.stringify(session.history.steps)).not.toContain("hunter2");
  await expect(after(session.observe())).rejects.toMatchObject({ code: "human_required" });
  expect(() => session.pauses.lift("script")).toThrow("only they");
});

test.each([
  ["Verification code", "handOver.code"],
  ["Enter your password", "handOver.password"],
])("a field that only the keyboard calls %j is handed over", async (hint, key) => {
  for (const nodes of [undefined, field()]) {
    const { act, state, session, inputs } = on(nodes);
    state.editor = { ...plainField, hint };
    expect(await act({ action: "type", text: "481516" })).toMatchObject({ key });
    expect(inputs()).toEqual([]);
    expect(JSON.stringify(session.history.steps)).not.toContain('"481516"');
  }
  const logged = JSON.stringify(diagnostics.entries);
  expect(logged).toContain("isPassword");
  expect(logged).not.toContain(hint);
});

test.each(["Message", "Password hint", "Search passwords"])(
  "a field with the hint %j is typed into",
  async (hint) => {
    const { act, state, inputs } = on(undefined);
    state.editor = { ...plainField, hint };
    await act(typing);
    expect(inputs()).toHaveLength(1);
  },
);

test("a permission prompt can be left by Back, but only the user answers it", async () => {
  const { act, state, inputs } = on(button("Allow"));
  state.package = "com.google.android.permissioncontroller";
  state.activity = "com.android.permissioncontroller.permission.ui.GrantPermissionsActivity";
  await act({ action: "key", key: "back" });
  expect(await act(tap)).toMatchObject({ key: "handOver.permission" });
  expect(inputs()).toEqual(["keys"]);
});

test("a detour through another activity keeps the typed text pending", async () => {
  const { act, reasons, state } = on(undefined, lenient);
  const { activity } = state;
  await act(typing);
  state.activity = "com.example.app.Other";
  await act(tap);
  state.activity = activity;
  await act(tap);
  expect(reasons()).toEqual(["after_typing"]);
});

test("a resumed session remembers what was denied", async () => {
  const earlier = on(button("Delete"));
  await earlier.act(tap);
  const { act, session } = on(button("Delete"));
  session.sessionPhone(undefined).approvalChecker.recall(earlier.session.history.steps);
  await act(tap);
  expect(session.sessionPhone(undefined).approvalChecker.deniedTwice).toBe(true);
});

test("a denial of one unknown control is not taken for a denial of another", async () => {
  const icon = (left: number) => `<node clickable="true" bounds="[${left},340][${left + 200},440]"/>`;
  const { act, reasons, session } = on(icon(0) + icon(600));
  await act({ action: "open_url", url: "https://news.test/" });
  await act(tap);
  await act({ ...tap, x: 650 });
  expect([reasons(), session.sessionPhone(undefined).approvalChecker.deniedTwice]).toEqual([
    ["new_host", "unchecked", "unchecked"],
    false,
  ]);
});

test("with no tree, a denial covers the strip that a button there could fill", async () => {
  const { act, reasons } = on(undefined);
  await act(tap);
  await act({ ...tap, y: 800 });
  await act({ ...tap, x: 900 });
  expect(reasons()).toEqual(["unchecked", "unchecked", "denied_before"]);
});

test("a password is not stored when the tap that was to focus its field misses", async () => {
  const password = '<node class="android.widget.EditText" password="true" bounds="[0,340][300,440]"/>';
  const { act, session } = on(password + field());
  expect(await act({ ...tap, action: "type", text: "hunter2" })).toMatchObject({ textCheck: "not_focused" });
  expect(JSON.stringify(session.history.steps)).not.toContain("hunter2");
});
