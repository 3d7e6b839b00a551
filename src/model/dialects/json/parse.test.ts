import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keyNames } from "../../../core/keys.ts";
import { spaceOf } from "../../coordinates.ts";
import { UnusableReply } from "../../unusable-reply.ts";
import { parse } from "./parse.ts";

const image = { width: 400, height: 800 };
const normalized = spaceOf({ coordinates: "normalized", axisOrder: "xy" }, image);
const yFirst = spaceOf({ coordinates: "normalized", axisOrder: "yx" }, image);
const pixels = spaceOf({ coordinates: "pixels", axisOrder: "xy" }, image);

function actionIn(reply: string, space = normalized) {
  try {
    return parse(reply, space).action;
  } catch (error) {
    if (error instanceof UnusableReply) return "refused";
    throw error;
  }
}

const tap = { action: "tap", x: 20, y: 30 };
const tapText = JSON.stringify(tap);
const homeText = "{'action':'key','key':'home'}";

describe("spellings with one meaning", () => {
  test.each([
    `Fill in {name} later.\n\`\`\`json\n${tapText}\n\`\`\`\nIt's done.`,
    `[${tapText}]`,
    `${tapText}\n${tapText}`,
    `I see {"wifi": true}, so: ${tapText}`,
    `<think>${homeText} or {"action": ...</think>${tapText}`,
    `${homeText}? Or {"action": ...}? No.</think>${tapText}`,
    `{action: " TAP ", x: "20", y: 30.2,}`,
    `{"action":"tap","x":20,"y":30,"text":null,"plan":["a"],"notes":{"b":1},"effect":"none"}`,
    `{"action":"tap","coordinate":[20,30]}`,
    `{"action":"tap","point":"(20, 30)"}`,
    `{"action":"tap","box_2d":[[10,20,30,40]]}`,
    `{"action":"tap","x":[20,30],"y":30}`,
  ])("%s", (reply) => {
    expect(actionIn(reply)).toEqual(tap);
  });

  test.each([
    [`{"action":"tap","x":1000,"y":0}`, { action: "tap", x: 999, y: 0 }],
    [`{"action":"key","key":"BACK"}`, { action: "key", key: "back" }],
    [`{"action":"wait","duration":"300"}`, { action: "wait", duration: 300 }],
    [`{"action":"type","text":"007","submit":"true"}`, { action: "type", text: "007", submit: true }],
    [
      `{'action':'type','text':'It\\'s "A"\n\\u4e2d','replace':True}`,
      { action: "type", text: `It's "A"\n中`, replace: true },
    ],
    [`{"action":"type","text":"<think>}</think>"}`, { action: "type", text: "<think>}</think>" }],
    [`{"action":"swipe","start":[1,2],"end":[3,4]}`, { action: "swipe", x1: 1, y1: 2, x2: 3, y2: 4 }],
  ])("%s", (reply, action) => {
    expect(actionIn(reply)).toEqual(action);
  });
});

test.each([
  ["I have finished.", "no JSON object"],
  [`<think>${tapText}`, "no answer"],
  [`${tapText} ${homeText}`, "more than one action"],
  [`${tapText} {"action":"ke`, "stops before its end"],
  [`{"action":"type","text":"say "} twice"}`, "not valid"],
  [`{"action":"type","text":"C:\\qux"}`, "not valid"],
  [`{"action":"tap","x":10+10,"y":30}`, "not valid"],
  [`{"action":"tap","x":1,"x":2,"y":30}`, "given twice"],
  [`{"action":"tap","x":1,"y":2,"point":[3,4]}`, "two different values"],
  [`{"action":"tap","x":20}`, /\by\b/],
  [`{"action":"tap","x":"","y":30}`, "x must be a whole number from 0 to 999"],
  [`{"action":"tap","x":1001,"y":30}`, "x must be a whole number from 0 to 999"],
  [`{"action":"tap","box":[0,0,100,1200]}`, "y must be a whole number from 0 to 999"],
  [`{"action":"tap","box":[300,300,50,50]}`, "top left corner first"],
  [`{"action":"tap","point":[1,"two"]}`, "list of numbers"],
  [`{"action":"tap","x":20,"y":30,"times":2}`, "times is not a known field"],
  [`{"action":"shell","command":"reboot"}`, "action must be one of tap"],
  [`{"action":"key","key":"power"}`, "key must be one of"],
  [`{"action":"finish","summary":"Done"}`, "outcome is missing"],
  [`{"notes":${"[".repeat(100)}`, "nested too deeply"],
])("%s is refused, with the reason", (reply, reason) => {
  expect(() => parse(reply, normalized)).toThrow(UnusableReply);
  expect(() => parse(reply, normalized)).toThrow(reason);
});

test("the rationale is kept apart from the action", () => {
  const reply = JSON.stringify({ thought: " Why ", target: "Row", expect: 5, ...tap });
  expect(parse(reply, normalized)).toEqual({ action: tap, rationale: { thought: "Why", target: "Row" } });
});

test("pixels are scaled by the image's own sides", () => {
  const swipe = `{"action":"swipe","x1":0,"y1":200,"x2":200,"y2":800}`;
  expect(actionIn(swipe, pixels)).toEqual({ action: "swipe", x1: 0, y1: 250, x2: 501, y2: 999 });
  expect(actionIn(`{"action":"tap","x":401,"y":10}`, pixels)).toBe("refused");
});

test("the axis order applies to lists, and not to named fields", () => {
  expect(actionIn(`{"action":"tap","point":[30,20]}`, yFirst)).toEqual(tap);
  expect(actionIn(tapText, yFirst)).toEqual(tap);
});

test("no truncation of a valid reply yields a different action", () => {
  const coordinate = fc.integer({ min: 0, max: 999 });
  const trap = fc.constantFrom(homeText, tapText, "<think>", "</think>", '"', "'", "}", "\\", "\n", "中");
  const text = fc
    .array(fc.oneof(trap, fc.string({ maxLength: 4 })), { maxLength: 5 })
    .map((parts) => parts.join(""));
  const named = <const Name extends string>(name: Name) => ({ action: fc.constant(name) });
  const actions = fc.oneof(
    fc.record({ ...named("tap"), x: coordinate, y: coordinate }),
    fc.record({ ...named("swipe"), x1: coordinate, y1: coordinate, x2: coordinate, y2: coordinate }),
    fc.record({ ...named("type"), text, submit: fc.boolean() }),
    fc.record({ ...named("key"), key: fc.constantFrom(...keyNames) }),
    fc.record({ ...named("finish"), outcome: fc.constant("completed"), summary: text }),
  );
  const wrappers = fc.constantFrom<((json: string) => string)[]>(
    (json) => json,
    (json) => JSON.stringify(json),
    (json) => `Next:\n\`\`\`json\n${json}\n\`\`\`\nThen I look again.`,
    (json) => `<think>Perhaps ${homeText}.</think>${json}`,
  );
  fc.assert(
    fc.property(actions, text, wrappers, (action, thought, wrap) => {
      const reply = wrap(JSON.stringify({ thought, notes: { earlier: tap }, ...action }));
      expect(actionIn(reply)).toEqual(action);
      for (let length = 0; length < reply.length; length++) {
        const found = actionIn(reply.slice(0, length));
        if (found !== "refused") expect(found).toEqual(action);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
