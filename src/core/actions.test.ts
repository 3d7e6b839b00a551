import { expect, test } from "vitest";
import { actionSchema } from "./actions.ts";
import { validate } from "./schema.ts";

const check = (action: unknown) => validate(actionSchema, action, (problem) => new Error(problem));

test.each([
  { action: "tap", x: 0, y: 999, settle: 60_000 },
  { action: "long_press", element: "e3", duration: 1000 },
  { action: "scroll", direction: "down" },
  { action: "type", text: " 🎉".repeat(2048) },
])("$action is taken as it is", (action) => {
  expect(check(action)).toEqual(action);
});

test.each([
  [{ action: "tap" }, "needs either both x and y, or an element"],
  [{ action: "tap", x: 5 }, "needs either both x and y"],
  [{ action: "tap", x: 5, y: 5, element: "e1" }, "needs either both x and y"],
  [{ action: "tap", x: 1.5, y: 5 }, "x must be a whole number from 0 to 999"],
  [{ action: "tap", x: 5, y: 5, settle: 60_001 }, "settle must be a whole number from 0 to 60000"],
  [{ action: "type", text: "x".repeat(4097) }, "text must be at most 4096 characters"],
  [{ action: "type", text: "a\0b" }, "without NUL"],
  [{ action: "type" }, "text is missing"],
  [{ action: "key", key: "back", times: 2 }, "times is not a known field"],
  [{ action: "sequence", actions: [{ action: "wait", duration: 1 }] }, "must be two to ten"],
  [
    { action: "sequence", actions: [{ action: "tap" }, { action: "tap", x: 1, y: 1 }] },
    "actions.0 needs either",
  ],
  [
    {
      action: "sequence",
      actions: [
        { action: "key", key: "enter" },
        { action: "tap", x: 1, y: 1 },
      ],
    },
    "after that, use labels",
  ],
  [{ action: "shell" }, "action must be one of tap, "],
])("%j is refused with its cause", (action, problem) => {
  expect(() => check(action)).toThrow(problem);
});
