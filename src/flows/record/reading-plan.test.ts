import { describe, expect, test } from "vitest";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import type { Action } from "../../core/actions.ts";
import type { Selector } from "../../core/flow.ts";
import { schemaForColumns } from "../../core/output.ts";
import type { RecordedInputs } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { readFlow } from "../file/read.ts";
import { writeFlow } from "../file/write.ts";
import { bindSelector, findNodes } from "../selector.ts";
import { sessionEnd } from "./moments.ts";
import { existingParameters } from "./parameters.ts";
import { recordFlow } from "./recorder.ts";
import { findSightings } from "./sightings.ts";
import { TaskWords, type RecordedTask } from "./task-words.ts";

const size = { width: 1080, height: 2400 };
const blank = { objective: "", successCriteria: [], instructions: [], model: "m", summary: "Done." };

/** An action, or the label of a tap; the app in front after it; and that screen's texts, each perhaps as `id=text`. */
type Told = [action: Action | string, app: string, ...texts: string[]];

const open = (app: string, ...texts: string[]): Told => [{ action: "open_app", app }, app, ...texts];
const type = (text: string, app: string): Told => [{ action: "type", text }, app];

function flowOf(about: Partial<RecordedTask>, ...told: Told[]) {
  const task = { ...blank, ...about };
  const placeOf = (at: number) => ({
    package: told[at]?.[1] ?? "com.android.launcher3",
    activity: `page${at}`,
    glance: Uint8Array.of(at * 30),
    screen: size,
    observationId: `o${at}`,
  });
  const steps = told.map(([action], at) => ({
    index: at + 1,
    action: typeof action === "string" ? { action: "tap", label: action } : action,
    before: placeOf(at - 1),
    after: placeOf(at),
    touches: [],
    clearances: [],
    timings: {},
    verdict: { status: "confirmed" },
  })) as unknown as StepRecord[];
  const screens = told.map(([, app, ...texts], at) => {
    const nodes = texts.map((each, line) => {
      const [text, id] = each.split("=").reverse();
      return `<node text="${text}" resource-id="${id ?? ""}" bounds="[0,${line}00][900,${line}90]"/>`;
    });
    const tree = parseHierarchy(`<hierarchy rotation="0">${nodes.join("")}</hierarchy>`);
    return { at: at === told.length - 1 ? sessionEnd : { index: at + 2, part: 0 }, app, tree, size };
  });
  const sightings = findSightings(screens, steps, task);
  const inputs = told.map(([action], at) => {
    const isTap = typeof action === "string";
    const recorded = {
      part: 0,
      kind: isTap ? "touch" : action.action === "type" ? "text" : "other",
      classes: [],
      field: "Title",
      target: isTap ? { selector: { text: action }, checked: null, hasFixedWords: false } : null,
      before: placeOf(at - 1),
      after: { ...placeOf(at), changed: true },
      sightings,
    };
    return { index: at + 1, marks: [recorded] };
  }) as unknown as RecordedInputs[];
  const { steps: written, parameters } = readFlow(
    writeFlow({ ...recordFlow(steps, inputs, task), name: null }),
  );
  return { steps: written, parameters, commands: written.map(({ command }) => command).join(" ") };
}

describe("a result", () => {
  const bank = open("bank", "Balance", "amount=$12.50");

  test.each([
    [{ objective: "What is my balance?", summary: "Your balance is $12.50." }, "answer"],
    [{ objective: "我的余额是多少", summary: "你的余额是$12.50" }, "answer"],
    [{ data: { balance: "$12.50" } }, "balance"],
    [{ output: schemaForColumns(["My balance"]), data: [{ "My balance": "$12.50" }] }, "My balance"],
  ])("that one element showed is copied: %j", (task, outputVariable) => {
    expect(flowOf(task, bank).steps).toMatchObject([
      {},
      { command: "copyTextFrom", selector: { id: "amount" }, outputVariable },
    ]);
  });

  test.each([
    [
      "a judgement",
      { objective: "Is my balance high?", summary: "No, it is $12.50." },
      { outputVariable: "answer" },
    ],
    ["a number", { data: { balance: 12.5 } }, { output: { required: ["balance"] } }],
    [
      "a sum",
      { data: { balance: "$12.50", twice: "$25.00" } },
      { output: { required: ["balance", "twice"] } },
    ],
    ["two fields that are equal today", { data: { a: "$12.50", b: "$12.50" } }, {}],
    ["a list of one", { output: { type: "array" }, data: ["$12.50"] }, { output: { type: "array" } }],
    ["missing", { output: { type: "object" } }, { output: { type: "object" } }],
  ])("that is %s goes to the model, without the old value", (_, task, step) => {
    const { steps } = flowOf(task, bank);
    expect(steps).toMatchObject([{ command: "launchApp" }, { command: "askModel", ...step }]);
    expect(JSON.stringify(steps)).not.toContain("12.5");
  });

  test.each([
    [
      "by a tap on it",
      [open("shop", "Lamp", "Desk"), ["Lamp", "shop", "name=Lamp"]],
      "Lamp",
      "launchApp askModel",
    ],
    [
      "among pages",
      [open("shop"), ["First", "shop", "price=$1.00"], ["Next", "shop", "price=$2.00"]],
      "$1.00",
      "launchApp tapOn askModel",
    ],
    ["among apps", [open("shop", "price=$1.00"), open("mall", "cost=$2.00")], "$1.00", "launchApp askModel"],
  ] as [string, Told[], string, string][])(
    "that was chosen %s is chosen again by the model",
    (_, told, cheapest, commands) => {
      expect(flowOf({ data: { cheapest } }, ...told).commands).toBe(commands);
    },
  );

  test.each([
    ["the newest order", "launchApp askModel"],
    ["my order of Tea", "launchApp tapOn copyTextFrom"],
  ])("from the page of %s", (order, commands) => {
    const task = { objective: `Get the total of ${order}`, data: { total: "$6.50" } };
    expect(flowOf(task, open("shop", "Tea", "Mug"), ["Tea", "shop", "total=$6.50"]).commands).toBe(commands);
  });

  test.each([
    ["$1,007.00", 1],
    ["Loading…", 0],
    ["--", 0],
  ])("that was a figure is not taken from a placeholder: %j", (text, count) => {
    const [, step] = flowOf({ data: { balance: "$12.50" } }, bank).steps;
    const selector = bindSelector((step as { selector: Selector }).selector, String);
    const xml = `<hierarchy rotation="0"><node text="${text}" resource-id="amount" bounds="[0,0][900,90]"/></hierarchy>`;
    expect(findNodes(parseHierarchy(xml), selector, size)).toHaveLength(count);
  });

  test("a short value is not tied to an element that only happens to equal it", () => {
    expect(flowOf({ data: { unread: "3" } }, open("mail", "cart_count=3")).commands).toBe(
      "launchApp askModel",
    );
    expect(flowOf({ data: { unread: "3" } }, open("mail", "unreadBadge=3")).commands).toBe(
      "launchApp copyTextFrom",
    );
  });

  test("the model's goal has the flow's parameters, and says what is done", () => {
    const task = { objective: "Search for lamps, not ${X}. How many are there?", summary: "Seven." };
    const { steps } = flowOf(task, open("shop"), type("lamps", "shop"), ["Go", "shop"]);
    expect(steps.at(-1)).toMatchObject({
      goal: expect.stringMatching(
        /has done: typed \$\{TITLE\}, tapped "Go"\. The task: Search for \$\{TITLE\}, not \\\$\{X\}\./,
      ),
    });
  });
});

describe("a typed text", () => {
  const note = (text: string) => [open("notes"), type(text, "notes"), ["Save", "notes"]] as Told[];

  test("has a reading in place of the part that an element showed", () => {
    const { steps, parameters } = flowOf(
      {},
      open("bank", "amount=$12.50"),
      ...note(String.raw`Left: \$12.50`),
    );
    expect(steps[1]).toMatchObject({ command: "copyTextFrom", outputVariable: "AMOUNT" });
    expect([steps[3], parameters]).toMatchObject([{ text: "Left: \\\\${AMOUNT}" }, []]);
  });

  test("that was part of a longer text is read by the model, and typed by the flow", () => {
    const { steps, commands } = flowOf({}, open("sms", "body=Your code is 482913."), ...note("482913"));
    expect(commands).toBe("launchApp askModel launchApp inputText tapOn");
    expect([steps[1], steps[3]]).toMatchObject([
      { outputVariable: "TITLE", output: { type: "string" } },
      { text: "${TITLE}" },
    ]);
    expect(JSON.stringify(steps)).not.toContain("482913");
  });

  test.each([
    ["a sentence round a code", note("The code is 482913"), "launchApp askModel"],
    [
      "a link with a code",
      [[{ action: "open_url", url: "https://a.example/482913" }, "web"]],
      "launchApp askModel",
    ],
    ["a number that was worked out", note("37.50"), "launchApp launchApp askModel"],
  ] as [string, Told[], string][])("that is %s is left to the model", (_, told, commands) => {
    expect(flowOf({}, open("sms", "body=Your code is 482913."), ...told).commands).toBe(commands);
  });

  test.each([
    ["the task gave it", { objective: "Note 482913" }, "482913", "482913"],
    ["the task gave its number in another form", { objective: "Wake me at 7:30" }, "0730", "0730"],
    ["the person gave it later", { instructions: [{ afterStep: 1, text: "Use 55" }] }, "55", "55"],
    ["a script gave it", { model: null }, "55", "55"],
    ["an earlier task may have read it", { follows: "s" }, "55", null],
  ])("is a parameter if %s", (_, task, text, fallback) => {
    const { commands, parameters } = flowOf(task, open("sms", "body=482913"), ...note(text));
    expect([commands, parameters]).toMatchObject(["launchApp launchApp inputText tapOn", [{ fallback }]]);
  });

  test("is read again although the model put it into its success criteria", () => {
    const task = { objective: "Note my balance", successCriteria: ["A note says $12.50"] };
    const { commands, parameters } = flowOf(task, open("bank", "amount=$12.50"), ...note("$12.50"));
    expect([commands, parameters]).toEqual(["launchApp copyTextFrom launchApp inputText tapOn", []]);
  });

  test("is tapped by its reading, unless the label has other words too", () => {
    const tapping = (label: string) =>
      flowOf({}, open("shop", "number=A-4821"), open("post"), type("A-4821", "post"), [label, "post"]);
    expect(tapping("A-4821").steps.at(-1)).toMatchObject({ selector: { text: "${NUMBER}" } });
    expect(tapping("Parcel A-4821").commands).toBe("launchApp askModel");
  });

  test("of a repair has a reading in place of its value, also among other words", () => {
    expect(existingParameters({ TOTAL: "12", N: "a" }).typed("12 a day, not 120", null)).toBe(
      "${TOTAL} a day, not 120",
    );
  });

  test("is a parameter if it is a search for the app's own words", () => {
    const { commands } = flowOf({}, open("settings", "summary=Dark theme"), type("Dark theme", "settings"));
    expect(commands).toBe("launchApp inputText");
  });
});

describe("a choice that the model made by what the phone showed", () => {
  const buyTea = [open("shop", "Tea", "Mug"), ["Tea", "shop"]] as Told[];
  const keys = (...digits: string[]) => digits.map((digit): Told => [digit, "pay"]);

  test.each([
    "Buy the cheapest item",
    "Delete all my orders",
    "Cancel yesterday's order",
    "买最便宜的",
    "If I have more than $10, buy Tea",
    "如果有货就买Tea",
  ])("is made again for %j", (objective) => {
    expect(flowOf({ objective }, ...buyTea).commands).toBe("launchApp askModel");
  });

  test("is made again where the condition did not hold, and nothing was done", () => {
    const task = { objective: "Buy Tea unless it is dear" };
    expect(flowOf(task, open("shop", "Tea")).commands).toBe("launchApp askModel");
  });

  test.each([
    ["Send “if not today, next week”", "if not today, next week"],
    ["给张三发消息说明天在哪见", "明天在哪见"],
    ["First, set my last name to Lee", "Lee"],
  ])("is not seen in %j", (objective, text) => {
    expect(flowOf({ objective }, ...buyTea, type(text, "shop")).commands).toBe("launchApp tapOn inputText");
  });

  test("is not seen in a script's session", () => {
    const task = { objective: "If it is there, buy the cheapest item", model: null };
    expect(flowOf(task, ...buyTea).commands).toBe("launchApp tapOn");
  });

  test.each([
    ["Pay 1 bill", "launchApp launchApp askModel"],
    ["Pay 12", "launchApp launchApp tapOn tapOn"],
  ])("may be a number on an app's own keypad: %j", (objective, commands) => {
    const told = [open("mail", "amount=$12"), open("pay"), ...keys("1", "2")];
    expect(flowOf({ objective }, ...told).commands).toBe(commands);
  });
});

test.each([
  ["What is my balance", true],
  ["Open the bank and tell me the balance.", true],
  ["¿Cuál es mi saldo?", true],
  ["查一下余额", true],
  ["Can you turn on Wi-Fi?", false],
  ["Send Ana “What time is it?”", false],
  ["Text Ana: are you coming?", false],
  ["Mark the message as read", false],
])("%j asks for an answer: %s", (objective, asks) => {
  expect(new TaskWords({ ...blank, objective }).asks(["Are you coming?"])).toBe(asks);
});
