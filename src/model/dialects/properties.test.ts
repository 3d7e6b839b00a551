import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Action } from "../../core/actions.ts";
import { dialectNames } from "../../core/endpoint-options.ts";
import { keyNames, type KeyName } from "../../core/keys.ts";
import { dialects } from "./dialects.ts";
import { actionIn, normalized, pixels, situationAfter, yFirst, type DialectName } from "./testing/replies.ts";

const traps = [
  ...['")', "')", '", x="', '"', "'", "(", ")", "{", "}", "\\", "\n", "  ", "中", "👋"],
  ...["<think>", "</think>", "</answer>", "</tool_call>", "</parameter>", "</function>"],
  ...['finish(message="ok")', "\nAction: finished(content='ok')", '{"action_type":"wait"}'],
  ...['{"action":"wait","duration":1}', "<function=mobile_use>"],
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...traps), fc.string({ maxLength: 3 })), { maxLength: 4 })
  .map((parts) => parts.join(""));
const words = text.map((middle) => `a${middle}z`);
const place = fc.integer({ min: 0, max: 999 });
const at = { x: place, y: place };
const direction = fc.constantFrom("up", "down", "left", "right");
const yes = fc.constant(true);

const some = (name: string, fields: object) =>
  fc.record({ action: fc.constant(name), ...fields }) as fc.Arbitrary<Action>;
const keys = (...names: KeyName[]) => some("key", { key: fc.constantFrom(...names) });
const endings = (...outcomes: string[]) =>
  some("finish", { outcome: fc.constantFrom(...outcomes), summary: words });
const help = (reason: string) => some("request_help", { reason: fc.constant(reason), message: words });
const everywhere = [some("tap", at), some("long_press", at), some("open_app", { app: words })];
const swipe = some("swipe", { x1: place, y1: place, x2: place, y2: place });
const scrolls = [some("scroll", { direction }), some("scroll", { direction, ...at })];
const timedWait = some("wait", { duration: fc.integer({ min: 0, max: 60_000 }) });
const plainWait = some("wait", { duration: fc.constant(2000) });
const doubleTap = some("double_tap", at);
const typing = some("type", { text });

/** What each grammar can say. */
const sayable: Record<DialectName, fc.Arbitrary<Action>[]> = {
  json: [doubleTap, swipe, ...scrolls, typing, keys(...keyNames), timedWait, endings("completed", "failed")],
  autoglm: [
    ...[doubleTap, swipe, timedWait, keys("back", "home"), endings("completed"), help("other")],
    some("type", { text, replace: yes }),
  ],
  "ui-tars": [
    ...[swipe, ...scrolls, plainWait, keys("back", "home"), endings("completed"), help("other")],
    ...[some("type", { text: words }), some("type", { text, submit: yes })],
  ],
  "mobile-use": [
    ...[doubleTap, swipe, ...scrolls, typing, timedWait, keys(...keyNames)],
    endings("completed", "failed"),
    help("question"),
  ],
  "glm-v": [
    ...[...scrolls, typing, plainWait, keys("back", "home", "enter"), endings("completed")],
    some("type", { text, ...at, replace: yes }),
  ],
};

/** An earlier step as the dialect shows it to the model. */
function written(dialect: DialectName, action: Action, thought: string, space = normalized) {
  const prompt = dialects[dialect].prompt(situationAfter({ action, rationale: { thought } }), space);
  const listed =
    dialect === "json"
      ? /^1\. (.*?)\. (?:Explanation|Result): /ms
      : /^(<tool_call>\n.*\n<\/tool_call>|Action: \{.*\})\nResult: /m;
  return prompt.earlier?.[1]?.text ?? listed.exec(prompt.text)![1]!;
}

function expectNoOtherActionInPrefixes(dialect: DialectName, reply: string) {
  const whole = JSON.stringify(actionIn(dialect, reply));
  const found = Array.from({ length: reply.length }, (_, end) => actionIn(dialect, reply.slice(0, end)));
  expect(found.filter((action) => action !== "refused" && JSON.stringify(action) !== whole)).toEqual([]);
}

describe.each(dialectNames)("%s", (dialect) => {
  const actions = fc.oneof(...everywhere, ...sayable[dialect]);
  const replies = fc.tuple(actions, text).map(([action, thought]) => written(dialect, action, thought));

  test("an earlier step parses back to the same action", () => {
    fc.assert(
      fc.property(actions, text, fc.constantFrom(normalized, yFirst), (action, thought, space) => {
        expect(actionIn(dialect, written(dialect, action, thought, space), space)).toEqual(action);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("an earlier step is shown in pixels to a model that uses them", () => {
    const corner = { action: "tap", x: 999, y: 999 } as const;
    expect(written(dialect, corner, "", pixels)).toMatch(/399\D+799/);
    expect(actionIn(dialect, written(dialect, corner, "", pixels), pixels)).toEqual(corner);
  });

  test("no truncation of a valid reply yields a different action", () => {
    const draft = written(dialect, { action: "key", key: "home" }, "").replace(/<\/?\w+>/g, "");
    const wrappers = fc.constantFrom<((reply: string) => string)[]>(
      (reply) => reply,
      (reply) => `\`\`\`\n${reply}\n\`\`\``,
      (reply) => `<think>${draft}</think>\n${reply}`,
    );
    fc.assert(
      fc.property(replies, wrappers, (reply, wrap) => {
        expect(actionIn(dialect, wrap(reply))).not.toBe("refused");
        expectNoOtherActionInPrefixes(dialect, wrap(reply));
      }),
      { seed: 2, numRuns: 120 },
    );
  });

  test("a mutated reply is an action or an UnusableReply", () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), text), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(replies, edits, (reply, changes) => {
        const mutated = changes.reduce((rest, [where, removed, added]) => {
          const start = where % (rest.length + 1);
          return rest.slice(0, start) + added + rest.slice(start + removed);
        }, reply);
        expect(() => actionIn(dialect, mutated)).not.toThrow();
      }),
      { seed: 3, numRuns: 800 },
    );
  });

  // Work that grew with the square of the length would run into the test's time limit.
  test("2 MB of one piece is refused", { timeout: 60_000 }, () => {
    const start = written(dialect, { action: "open_app", app: "@" }, "").split("@")[0]!;
    for (const piece of [
      "a",
      " ",
      '"',
      "' ",
      "(",
      "{",
      "[",
      "\\",
      "<think>",
      "<think><answer>",
      "Action: ",
      "{/*",
      "//\n",
      '", a',
    ]) {
      const flood = piece.repeat(2_000_000 / piece.length);
      expect(actionIn(dialect, flood), piece).toBe("refused");
      expect(actionIn(dialect, start + flood), piece).toBe("refused");
    }
  });

  test("the request stays bounded at 1,000 steps, with the same system prompt", () => {
    const long = "word ".repeat(800);
    const step = { rationale: { thought: long, target: long }, result: long };
    const kinds: Action[] = [
      { action: "type", text: long },
      { action: "open_url", url: long },
    ];
    const steps = Array.from({ length: 1000 }, (_, index) => ({ ...step, action: kinds[index % 2]! }));
    const last = { action: kinds[0]!, result: "The newest result." };
    const { system, ...rest } = dialects[dialect].prompt(situationAfter(...steps, last), normalized);
    expect(system).toBe(dialects[dialect].prompt(situationAfter(), normalized).system);
    const leftOut = dialect === "json" ? 971 : 983;
    expect(JSON.stringify(rest)).toMatch(
      new RegExp(`Turn off Wi-Fi.*switch is off.*not shown: ${leftOut}.*newest result.*In front`),
    );
    expect(JSON.stringify(rest).length).toBeLessThan(40_000);
  });
});

test.each<[DialectName, (typed: string) => string]>([
  ["autoglm", (typed) => `do(action="Type", text="${typed}")`],
  ["ui-tars", (typed) => `Action: type(content='${typed}')`],
  [
    "mobile-use",
    (typed) =>
      `<function=mobile_use><parameter=action>type</parameter><parameter=text>${typed}</parameter></function>`,
  ],
])("%s: unescaped text is refused, or safe to truncate", (dialect, wrap) => {
  fc.assert(
    fc.property(text, (typed) => {
      fc.pre(actionIn(dialect, wrap(typed)) !== "refused");
      expectNoOtherActionInPrefixes(dialect, wrap(typed));
    }),
    { seed: 4, numRuns: 600 },
  );
});

test("a step that the grammar cannot say is told by the user, so the turns still alternate", () => {
  const situation = situationAfter(
    { action: { action: "open_url", url: "https://example.com" } },
    { action: { action: "key", key: "back" } },
  );
  expect(dialects.autoglm.prompt(situation, normalized).earlier).toEqual([
    { role: "user", text: expect.stringContaining("Also done: open_url https://example.com") },
    { role: "assistant", text: '<think></think><answer>do(action="Back")</answer>' },
  ]);
});
