import { expect, test } from "vitest";
import type { StepAction } from "../../core/step-action.ts";
import { gesturesOf } from "./gestures.ts";

const [a, b, c, d] = [1, 2, 3, 4].map((n) => ({ x: n, y: n }));
const sequence = {
  action: "sequence",
  actions: [
    { action: "tap", ...a },
    { action: "type", text: "milk" },
    { action: "scroll", direction: "down" },
    { action: "type", text: "oats", ...d },
  ],
} as StepAction;

test("the taps of a sequence are not joined into a swipe", () => {
  expect(gesturesOf({ action: sequence, touches: [a!, b!, c!, d!] })).toEqual([[a], [b, c], [d]]);
});

test("a sequence that was cut short shows only what it reached", () => {
  expect(gesturesOf({ action: sequence, touches: [a!] })).toEqual([[a]]);
});
