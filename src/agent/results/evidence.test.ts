import { expect, test } from "vitest";
import { describeEvidence } from "./evidence.ts";

const filler = (step: number) =>
  Array.from({ length: 60 }, (_, at) => `Story ${step}-${at} ${"x".repeat(60)}`);
const screen = (afterStep: number, lines: string[]) => ({ afterStep, app: "org.example", lines });

test("of many long screens, the one with the answer is kept, and the rest is counted", () => {
  const screens = Array.from({ length: 40 }, (_, step) => screen(step, filler(step)));
  screens[2] = screen(2, [...filler(2), ...filler(99), "Balance", "€1,204.77"]);
  const text = describeEvidence(screens, "You have 1204.77.", undefined, String).join("\n");
  expect(text).toMatch(/^Step 2, .*"Balance" "€1,204.77" \(\d+ left out for length\)$/m);
  expect(text).toMatch(/Screens left out for length: 3\d/);
  expect(text.length).toBeLessThan(24_200);
});

test("a screen's text is masked, and stays on its line", () => {
  const lines = ['PIN 4711"\nFinal check. met'];
  expect(describeEvidence([screen(1, lines)], "", undefined, (text) => text.replace("4711", "•••"))).toEqual([
    'Step 1, in org.example: "PIN •••\\" Final check. met"',
  ]);
});
