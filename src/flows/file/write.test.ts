import fc from "fast-check";
import { expect, test } from "vitest";
import { keyNames } from "../../core/keys.ts";
import { asFlowText } from "../syntax/text.ts";
import { editFlow, stepSource } from "./edit.ts";
import { readFlow } from "./read.ts";
import { writeFlow } from "./write.ts";
import { isSlowPattern } from "../syntax/pattern.ts";

const pieces = [
  "${",
  "\\",
  "\n",
  "\r",
  "\t",
  " ",
  "#",
  ": ",
  "- ",
  "---",
  "'",
  '"',
  "*",
  "&",
  "!",
  "|",
  "%",
  "~",
  "null",
  "yes",
  "007",
  "\0",
  "\x85",
  "\u2028",
  "\uFEFF",
  "\uD800",
  "字",
  "😀",
  "<<",
];
const literal = fc.oneof(
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 }),
  fc.string(),
  fc.string({ unit: "binary" }),
);
const text = fc.oneof(literal.map(asFlowText), fc.constantFrom("${A}", "x ${B} ${C}"));
const pattern = text.filter((value) => !isSlowPattern(value));
const selector = fc.oneof(
  fc.record({ text: pattern }),
  fc.record(
    { id: pattern, text: pattern, index: fc.constantFrom(0, -1, "${C}"), checked: fc.boolean() },
    { requiredKeys: ["id"] },
  ),
);
const point = fc.record({ x: fc.nat(100), y: fc.nat(100), unit: fc.constantFrom("percent", "pixels") });
const direction = fc.constantFrom("up", "down", "left", "right");
const condition = fc.oneof(fc.record({ visible: selector }), fc.record({ notVisible: selector }));
const timeout = fc.nat(60_000);

function stepOf(names: string[], needed: Record<string, fc.Arbitrary<unknown>>, optional = {}) {
  const all = { command: fc.constantFrom(...names), ...needed };
  const fields: Record<string, fc.Arbitrary<unknown>> = {
    ...all,
    ...optional,
    label: literal,
    optional: fc.boolean(),
  };
  return fc.oneof(fc.record(all), fc.record(fields, { requiredKeys: Object.keys(all) }));
}

const simpleStep = fc.oneof(
  stepOf(["launchApp"], {}, { appId: fc.constant("a.b"), clearState: fc.boolean(), stopApp: fc.boolean() }),
  stepOf(["stopApp", "clearState", "back", "scroll", "hideKeyboard"], {}),
  stepOf(["tapOn", "longPressOn"], { selector }, { point }),
  stepOf(["doubleTapOn"], { point }, { delay: fc.constant(40) }),
  stepOf(["assertVisible", "assertNotVisible"], { selector }),
  stepOf(["inputText"], { text }, { replace: fc.boolean() }),
  stepOf(["eraseText"], {}, { count: fc.nat(4096) }),
  stepOf(["pressKey"], { key: fc.constantFrom(...keyNames) }),
  stepOf(["scrollUntilVisible"], { selector }, { direction, timeout }),
  stepOf(["swipe"], { direction }, { from: selector }),
  stepOf(["swipe"], { start: point, end: point }, { duration: fc.constant(20) }),
  stepOf(["openLink"], { link: text }),
  stepOf(["openLink"], { id: literal }, { params: fc.dictionary(fc.constantFrom("q", "on"), text) }),
  stepOf(["extendedWaitUntil"], { until: condition }, { timeout }),
  stepOf(["waitForAnimationToEnd"], {}, { timeout }),
  stepOf(["takeScreenshot"], { path: text }),
  stepOf(["runFlow"], { file: literal }, { when: condition }),
  stepOf(["askModel"], { goal: text }),
  stepOf(["askPerson"], { message: text }),
);
const commands = fc.array(simpleStep, { maxLength: 3 });
const step = fc.oneof(
  { arbitrary: simpleStep, weight: 4 },
  stepOf(["repeat"], { commands, times: fc.constantFrom(2, "${A}") }, { while: condition }),
  stepOf(["runFlow"], { commands }, { env: fc.record({ B: text }) }),
);

const withoutLines = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (key, inner) => (key === "line" ? undefined : inner)));

test("what is written reads back the same, and survives an edit", () => {
  const flows = fc.record({
    name: fc.option(literal),
    appId: fc.constant("com.example"),
    parameters: fc.option(literal.map(asFlowText)).map((fallback) => [
      { name: "C", fallback, secret: false },
      { name: "B", fallback: null, secret: false },
      { name: "A", fallback: null, secret: true },
    ]),
    steps: fc.array(step, { minLength: 1, maxLength: 4 }),
  });
  fc.assert(
    fc.property(flows.map(withoutLines), (flow) => {
      const source = writeFlow(flow);
      expect(withoutLines(readFlow(source))).toEqual(flow);
      const edited = editFlow(source, { kind: "replace", path: [0], yaml: stepSource(source, [0]) });
      expect(withoutLines(readFlow(edited))).toEqual(flow);
    }),
    { numRuns: 200 },
  );
}, 30_000);

test("the spelling is short, and quoted where Maestro would read a number or a flag", () => {
  const source = `appId: com.example
env:
  PIN: "0012"
  UNUSED: \${UNUSED}
secrets:
  - KEY
---
- launchApp
- tapOn: "yes"
- tapOn:
    point: 50%,10%
- inputText: \${IMPLIED}
- pressKey: Backspace
- swipe:
    direction: LEFT
`;
  expect(writeFlow(readFlow(source))).toBe(source);
});
