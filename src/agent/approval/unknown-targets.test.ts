import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Action } from "../../core/actions.ts";
import { page, plainField } from "../testing/test-session.ts";
import { button, enter, field, on, tap, typing } from "../testing/approval-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const node = (className: string, bounds: string, attributes = "", children = "") =>
  `<node class="${className}" bounds="${bounds}" ${attributes}>${children}</node>`;
const icon = node("android.widget.ImageView", "[60,330][260,440]", 'clickable="true"');
const row = (top: number, text: string) =>
  node("android.widget.TextView", `[0,${top}][1080,${top + 160}]`, `clickable="true" text="${text}"`);
const list = (attributes = "") =>
  node(
    "androidx.recyclerview.widget.RecyclerView",
    "[0,300][1080,2000]",
    attributes,
    row(300, "Water") + row(460, "Gas"),
  );
const pager = (children: string) =>
  node("androidx.viewpager.widget.ViewPager", "[0,200][1080,2200]", "", children);
const card = (left: number) =>
  node("android.widget.TextView", `[${left},300][${left + 400},700]`, 'clickable="true" text="Socks"');
const slider = (app: string) =>
  node("android.widget.SeekBar", "[0,340][1080,440]", `content-desc="Level" package="${app}"`);
const sideways = { action: "swipe", x1: 130, y1: 160, x2: 800, y2: 160 } as const;

describe("is asked about", () => {
  test.each([
    ["a tap with no tree", undefined, tap, "no_tree"],
    ["a long press with no tree", undefined, { ...tap, action: "long_press" }, "no_tree"],
    ["Enter with no tree", undefined, enter, "no_tree"],
    ["a tap on an icon", icon, tap, "no_words"],
    ["a tap on a canvas", "", tap, "no_words"],
    [
      "a tap on an empty web page in a named frame",
      node(
        "android.widget.FrameLayout",
        "[0,0][1080,2400]",
        'clickable="true" content-desc="Page"',
        node("android.webkit.WebView", "[0,0][1080,2400]"),
      ),
      tap,
      "no_words",
    ],
    ["a tap on words in a script that no list covers", button("ክፈል አሁን"), tap, "language"],
    [
      "a double tap, whose second touch may land on the next page",
      button("Next"),
      { ...tap, action: "double_tap" },
      "double_tap",
    ],
    ["a swipe along a row", list(), sideways, "swipe"],
    [
      "a sideways scroll along a row",
      list('scrollable="true"'),
      { ...tap, action: "scroll", direction: "left" },
      "swipe",
    ],
    ["a swipe along a row on a pager", pager(list()), sideways, "swipe"],
    ["a slide", slider("com.example.app"), sideways, "swipe"],
    ["a slide that also goes a long way down", slider("com.example.app"), { ...sideways, y2: 900 }, "swipe"],
    [
      "a slanting slide on a page that scrolls",
      node("android.widget.ScrollView", "[0,0][1080,2400]", 'scrollable="true"', slider("com.example.app")),
      { ...sideways, y2: 900 },
      "swipe",
    ],
    ["a slide with no tree", undefined, sideways, "no_tree"],
  ] as [string, string | undefined, Action, string][])("%s", async (_, nodes, action, unknown) => {
    const { act, questions, inputs } = on(nodes);
    expect(await act(action, "none")).toMatchObject({ code: "approval_denied" });
    expect(questions).toMatchObject([{ reason: "unchecked", unknown }]);
    expect(inputs()).toEqual([]);
  });

  test("words on a phone whose language no list covers", async () => {
    const { act, questions, connected } = on(button("Radera allt"));
    Object.assign(connected(), { locale: "sv-SE" });
    await act(tap);
    expect(questions).toMatchObject([{ unknown: "language", label: "Radera allt" }]);
  });

  test("a key of the keyboard, whatever lies beneath it, and as a send where the field's action is Send", async () => {
    const { act, questions, state } = on(button("Profile") + field(), {}, {});
    state.keyboardBounds = [0, 300, 1080, 2400];
    await act(tap);
    state.editor = { ...plainField, action: "send" };
    await act(tap);
    expect(questions).toMatchObject([
      { unknown: "keyboard", label: null, classes: [] },
      { unknown: "keyboard", classes: ["send"] },
    ]);
  });

  test("an unknown target that the planner declares to be of a class that was ticked", async () => {
    const { act, reasons } = on(icon, {}, { allowed: ["like"] });
    await act(tap, "like");
    expect(reasons()).toEqual(["unchecked"]);
  });

  test("text for a field of which neither the keyboard nor a tree tells", async () => {
    const { act, reasons, state } = on(undefined);
    state.editor = null;
    await act(typing);
    expect(reasons()).toEqual(["unchecked"]);
  });

  test("a control that a flow recorded as harmless, and today's lists know better", async () => {
    const { act, questions } = on(button("Delete"));
    const control = { classes: [], checked: true, label: "Delete", bounds: [0, 340, 300, 440] as const };
    await act(tap, undefined, { place: { flow: "F", line: 1, cursor: [0], label: null }, control });
    expect(questions).toMatchObject([{ classes: ["delete"] }]);
  });
});

test.each([
  ["a scroll with no tree", undefined, { action: "scroll", direction: "down" }],
  ["a short scroll with no tree", undefined, { ...sideways, x2: 130, y2: 310 }],
  ["Back", undefined, { action: "key", key: "back" }],
  ["Home", undefined, { action: "key", key: "home" }],
  [
    "a nudge of a list",
    node("android.widget.ScrollView", "[0,0][1080,2400]", 'scrollable="true"'),
    { ...sideways, x2: 130, y2: 240 },
  ],
  ["a swipe of a pager", pager(""), sideways],
  [
    "a swipe of a carousel",
    node("android.view.View", "[0,300][1080,700]", 'scrollable="true"', card(0) + card(420)),
    sideways,
  ],
  ["a slider of Android's settings", slider("com.android.settings"), sideways],
] as [string, string | undefined, Action][])("%s is not asked about", async (_, nodes, action) => {
  const { act, questions, inputs } = on(nodes);
  await act(action);
  // A scroll that moves nothing is tried once more.
  expect([questions, inputs().length]).toEqual([[], action.action === "scroll" ? 2 : 1]);
});

test("on a still screen, a slow dump is waited for", async () => {
  const { act, hooks, questions } = on(button("Pay now"));
  hooks.treeDelayMs = 8000;
  await act(tap);
  expect(questions).toMatchObject([{ label: "Pay now", classes: ["pay"] }]);
});

describe("a second look", () => {
  test("clears a harmless control, once for each page that it is on", async () => {
    const { act, withSecondLook, questions, show, session } = on(icon);
    const asked = withSecondLook([]);
    await act(tap);
    await act({ ...tap, x: 150 });
    expect(asked).toEqual([{ gesture: "tap", from: { x: 130, y: 160 } }]);
    show(page(0).box([0, 300, 411, 900], 10));
    await act(tap);
    expect([asked.length, questions]).toEqual([2, []]);
    expect(session.history.steps[0]?.clearances).toMatchObject([
      { targetChecked: false, secondLook: "harmless" },
    ]);
  });

  test("is taken again when the icon has become another", async () => {
    const { act, withSecondLook, show } = on(icon);
    const asked = withSecondLook([]);
    await act(tap);
    show(page(0).disc(80, 145, 24, 0));
    await act(tap);
    expect(asked).toHaveLength(2);
  });

  test.each([
    [["pay"], [{ reason: "consequential", classes: ["pay"], offers: [] }]],
    [["like"], []],
    [null, [{ reason: "unchecked", secondLook: "unsure" }]],
    [undefined, [{ reason: "unchecked", secondLook: null }]],
  ] as const)("that says %j, with likes ticked", async (opinion, expected) => {
    const { act, withSecondLook, questions } = on(icon, {}, { allowed: ["like"] });
    withSecondLook(opinion && [...opinion]);
    await act(tap);
    expect(questions).toMatchObject(expected);
  });

  test("does not clear a press after typing, one in a payment app, or a double tap on a button", async () => {
    const chat = on("");
    const wallet = on(icon);
    const twice = on(button("Next"));
    for (const { withSecondLook } of [chat, wallet, twice]) withSecondLook([]);
    wallet.state.package = "com.paypal.android";
    await chat.act(typing);
    await chat.act({ action: "key", key: "space" });
    await chat.act(tap);
    await wallet.act(tap);
    await twice.act({ ...tap, action: "double_tap" });
    expect([chat, wallet, twice].flatMap(({ reasons }) => reasons())).toEqual([
      "after_typing",
      "payment_app",
      "unchecked",
    ]);
  });

  test("clears a press after a search was typed", async () => {
    const { act, withSecondLook, questions, state, inputs } = on("");
    state.editor = { ...plainField, action: "search" };
    withSecondLook([]);
    await act(typing);
    await act(tap);
    expect([questions, inputs()]).toEqual([[], ["text", "tap"]]);
  });

  test("is not taken where a script switched the tree off", async () => {
    const { act, withSecondLook, reasons, allowances } = on(icon, { tree: "off" }, { treeOffByScript: true });
    allowances.push({ kind: "app", package: "com.example.app", allowanceId: "a", createdAt: 0 });
    const asked = withSecondLook([]);
    await act(tap);
    expect([asked, reasons()]).toEqual([[], ["unchecked"]]);
  });
});

describe("an allowance", () => {
  test("for a control comes before a second look, and covers that gesture on that picture alone", async () => {
    const { act, alwaysAllowNext, withSecondLook, questions, inputs, show, session, hooks } = on(icon);
    alwaysAllowNext("control");
    await act(tap);
    const asked = withSecondLook(null);
    await act({ ...tap, x: 200 });
    expect([questions.length, asked, inputs()]).toEqual([1, [], ["tap", "tap"]]);
    expect(session.history.steps[1]?.clearances).toMatchObject([{ answer: "granted", byAllowance: true }]);

    hooks.onQuestion = () => "approved";
    await act({ ...tap, action: "long_press" });
    await act(tap, "delete");
    show(page(0).disc(80, 145, 24, 0));
    await act(tap);
    expect(questions).toHaveLength(4);
  });

  test("for an app covers its unnamed controls, but no other app, class, swipe or press after typing", async () => {
    const { act, alwaysAllowNext, reasons, hooks, state, show } = on(icon + list());
    hooks.nodes = icon;
    alwaysAllowNext("app");
    await act(tap);
    hooks.onQuestion = () => "approved";
    await act({ ...tap, y: 700 });
    expect(reasons()).toEqual(["unchecked"]);

    await act(typing);
    await act(tap);
    hooks.nodes = list();
    show(page(1));
    await act(sideways);
    await act({ ...tap, y: 950 }, "pay");
    state.package = "com.example.other";
    await act({ ...tap, y: 950 });
    expect(reasons().slice(1)).toEqual(["after_typing", "unchecked", "consequential", "unchecked"]);
  });

  test("for an app is not offered in a payment app, and none for a control with words", async () => {
    const wallet = on(icon);
    const named = on(button("Send"));
    wallet.state.package = "com.paypal.android";
    await wallet.act(tap);
    await named.act(tap);
    expect([wallet, named].map(({ questions }) => questions[0]?.offers.map(({ kind }) => kind))).toEqual([
      ["control"],
      [],
    ]);
  });

  test("for Enter covers no other kind of field, and no other page", async () => {
    const { act, alwaysAllowNext, questions, hooks, state, show } = on(undefined);
    alwaysAllowNext("control");
    await act(enter);
    await act(enter);
    expect(questions).toHaveLength(1);
    hooks.onQuestion = () => "approved";
    state.editor = { ...plainField, isMultiLine: true };
    await act(enter);
    state.editor = plainField;
    show(page(0).box([60, 60, 200, 85], 250));
    await act(enter);
    expect(questions).toHaveLength(3);
  });

  test("outweighs an earlier denial, and not a later one", async () => {
    const { act, alwaysAllowNext, reasons, inputs } = on(icon);
    await act(tap);
    alwaysAllowNext("control");
    await act(tap);
    await act(tap);
    await act(tap, "delete");
    await act(tap);
    expect(reasons()).toEqual(["unchecked", "denied_before", "consequential", "denied_before"]);
    expect(inputs()).toEqual(["tap", "tap"]);
  });

  test("for a flow's step covers no other step, flow or caller", async () => {
    const { act, alwaysAllowNext, questions, hooks } = on(icon);
    const step = (flowId: string, key: string) => ({
      place: { flow: "F", line: 3, cursor: [0], label: null },
      step: { flowId, key },
    });
    alwaysAllowNext("step");
    await act(tap, undefined, step("f", "k"));
    await act(tap, undefined, step("f", "k"));
    expect(questions).toHaveLength(1);
    hooks.onQuestion = () => "approved";
    await act(tap, undefined, step("f", "edited"));
    await act(tap, undefined, step("g", "k"));
    await act(tap);
    expect(questions).toHaveLength(4);
  });
});
