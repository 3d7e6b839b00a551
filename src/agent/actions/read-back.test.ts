import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { dump, node } from "../../android/testing/samples.ts";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import { holdsText, tookNoText } from "./read-back.ts";
import { page, plainField } from "../testing/test-session.ts";
import { button, enter, on, tap } from "../testing/approval-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each([{ replace: true }, { before: "" }])("in a field that is empty by %j", (typing) => {
  test.each([
    ["2500", "2,500"],
    ["2500", "2.500"],
    ["2500", "2\u202f500 €"],
    ["2500", "$2,500.00"],
    ["100000", "₹1,00,000"],
    ["2500.5", "2,500.50"],
    ["2500", "Rp 2.500"],
    ["2500", "R$ 2.500,00"],
    ["2500", "2 500 kr"],
    ["2500", "2,500円"],
    ["0831", "08.31"],
    ["0831", "08/31"],
    ["14071988", "14/07/1988"],
    ["14071988", "14.07.1988"],
    ["140788", "14.07.88"],
    ["0930", "09:30"],
    ["5551234567", "+1 (555) 123-4567"],
    ["4242424242424242", "4242 4242 4242 4242"],
    ["gb29nwbk6016", "GB29 NWBK 6016"],
    ["milk", "Milk"],
    ["ada lovelace", "Ada Lovelace"],
  ])("%s may show as %s", (typed, shown) => {
    expect(holdsText(shown, typed, typing)).toBe(true);
  });

  test.each([
    ["2500", "250"],
    ["250", "2,500"],
    ["250", "2500"],
    ["2500", "25.00"],
    ["2500", "$25.00"],
    ["25.00", "2,500"],
    ["2.5", "25"],
    ["2.5", "2,500"],
    ["0.125", "0125"],
    ["2,500", "2500"],
    ["2500", "25000 kr"],
    ["bob@x.co", "bob@x.com"],
    ["123456", "1,234.56"],
    ["-20", "20"],
    ["20", "-20"],
    ["0831", "08/13"],
    ["123456", "1234"],
    ["Milk", "milk"],
    ["ni hao", "你hao"],
    ["the rapist", "therapist"],
  ])("%s is not %s", (typed, shown) => {
    expect(holdsText(shown, typed, typing)).toBe(false);
  });
});

test("digits that are added to a number count only if the number grew by them", () => {
  expect(holdsText("2,500", "00", { before: "25" })).toBe(true);
  expect(holdsText("2,500", "00", { before: "2,500" })).toBe(false);
  expect(holdsText("025", "2.5", { before: "0" })).toBe(false);
});

test.each([
  ["an unchanged field", ["old"], ["old"], false, true],
  ["a field that was emptied first", ["old"], [""], true, true],
  ["a field that emptied itself", ["old"], [""], false, false],
  ["part of the text", [""], ["你"], false, false],
  ["text that became a tag", [""], ["", "你好"], false, false],
  ["text that became a second, equal message", ["", "你好"], ["", "你好", "你好"], false, false],
])("whether a paste is proven to have gone nowhere: %s", (_, before, after, replace, expected) => {
  const tree = ([text = "", ...labels]: string[]) => {
    const field = node({ class: "android.widget.EditText", focused: true, text });
    return parseHierarchy(dump(node({}, field, ...labels.map((label) => node({ text: label })))));
  };
  expect(tookNoText(tree(before), tree(after), replace)).toBe(expected);
});

describe("submitting", () => {
  const field = (text: string) =>
    `<node class="android.widget.EditText" hint="Message" text="${text}" focused="true" bounds="[320,340][1080,440]"/>`;

  /** A composer with sending ticked, which shows this once something is typed. Undefined: the tree is gone. */
  function composer(shown: string | undefined) {
    const parts = on(field("") + button("Send"), {}, { allowed: ["send"] });
    let inputs = 0;
    parts.hooks.onInput = () => {
      parts.hooks.nodes = shown === undefined ? undefined : field(shown) + button("Send");
      parts.show(page(0).box([150, 500, 200 + ++inputs * 40, 520], 0));
    };
    return parts;
  }

  test("goes on when the field has only formatted the text", async () => {
    const { act, questions } = composer("2,500");
    expect(await act({ action: "type", text: "2500", submit: true })).toMatchObject({ status: "confirmed" });
    expect(questions).toEqual([]);
  });

  test.each([enter, tap])("is left out when the text differs, and a later $action asks", async (action) => {
    const { act, inputs, questions } = composer("250");
    expect(await act({ action: "type", text: "2500", submit: true })).toMatchObject({ textCheck: "differs" });
    await act(action);
    expect(questions).toMatchObject([{ reason: "unread_text", outgoing: { text: "250" } }]);
    expect(inputs()).toEqual(["text"]);
  });

  test("asks before OK while any field still shows wrong text", async () => {
    const { act, hooks, reasons, show } = on(field(""));
    const other = '<node class="android.widget.EditText" text="250" bounds="[320,640][1080,740]"/>';
    const typeShowing = (text: string, nodes: string, pageNumber: number) => {
      hooks.onInput = () => {
        hooks.nodes = nodes + button("OK");
        show(page(pageNumber));
      };
      return act({ action: "type", text, replace: true });
    };
    await typeShowing("2500", field("250"), 1);
    await typeShowing("Ada", other + field("Ada"), 2);
    await act({ ...tap, x: 600, y: 290 });
    await act(tap);
    expect(reasons()).toEqual(["unread_text"]);
  });

  test("asks when the text could not be read back, quotes it, and confirms nothing", async () => {
    const { act, questions, hooks, withSecondLook } = composer(undefined);
    withSecondLook(["send"]);
    hooks.onQuestion = () => "approved";
    expect(await act({ action: "type", text: "ni hao", submit: true })).toMatchObject({
      status: "unknown",
      textCheck: "unchecked",
    });
    expect(questions).toMatchObject([{ reason: "unread_text", outgoing: { text: "ni hao" } }]);
  });
});

test.each([
  { action: "type", text: "hello", submit: true },
  { action: "sequence", actions: [{ action: "type", text: "hello" }, enter] },
])("$action submits nothing after text that was neither read back nor seen", async (action) => {
  const { act, inputs, hooks } = on(undefined);
  hooks.onQuestion = () => "approved";
  expect(await act(action)).toMatchObject({ status: "failed", textCheck: "unchecked" });
  expect(inputs()).toEqual(["text"]);
});

test("a tap that only moves the focus has an effect", async () => {
  const { act, hooks, state } = on(button("Story"));
  expect(await act(tap)).toMatchObject({ status: "no_effect" });
  hooks.onInput = () => (state.editor = { ...plainField, id: "story" });
  expect(await act(tap)).toMatchObject({ status: "confirmed", changed: true });
});
