import { expect, test } from "vitest";
import { describeSituation } from "../../situation.ts";
import { parse } from "./parse.ts";

const space = { coordinates: "pixels", axisOrder: "xy", size: { width: 501, height: 1001 } } as const;
const read = (reply: object) => parse(JSON.stringify({ action: "wait", duration: 1, ...reply }), space);

test.each([
  [["[x] Open Notes", "[ ] Write"]],
  ["- [X] Open Notes\n- Write"],
  [[{ step: "Open Notes", done: true }, { text: "Write" }]],
])("the plan %j is read with its ticks", (plan) => {
  expect(read({ plan }).memory).toEqual({
    plan: [
      { text: "Open Notes", done: true },
      { text: "Write", done: false },
    ],
  });
});

test("remarks of any other shape change nothing", () => {
  expect(read({ plan: true, notes: null, criteria: {} }).memory).toBeUndefined();
});

test("notes are read whole, also as a number or an object", () => {
  expect(read({ notes: "x".repeat(9000), add_notes: [4711, { price: "€3" }] }).memory).toEqual({
    notes: "x".repeat(9000),
    addNotes: '4711\n{"price":"€3"}',
  });
});

test("a sequence's points are in the model's own space", () => {
  const actions = [
    { action: "tap", point: [250, "500"] },
    { action: "type", text: "a" },
  ];
  expect(parse(JSON.stringify({ action: "sequence", actions }), space).action).toEqual({
    action: "sequence",
    actions: [{ action: "tap", x: 500, y: 500 }, actions[1]],
  });
});

test("notes and the user's instructions outlive the history window", () => {
  const history = Array.from({ length: 100 }, (_, index) => ({
    index,
    action: { action: "read_screen" } as const,
    rationale: {},
    result: "",
  }));
  const { text } = describeSituation(
    {
      task: "Copy the code",
      successCriteria: [],
      instructions: [{ afterStep: 1, text: "Use the newest." }],
      memory: { plan: [{ text: "Read it", done: true }], notes: "It is 4711." },
      history,
      screen: { image: { ...space.size, dataUrl: "" }, facts: [] },
    },
    JSON.stringify,
  );
  expect(text).toMatch(/Use the newest\.[^]*not shown: 70[^]*\[X\] Read it[^]*It is 4711\./);
});
