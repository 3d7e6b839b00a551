import { expect, test } from "vitest";
import type { Action } from "../../core/actions.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { RecordedInput, RecordedTarget, RecordedInputs } from "../../core/records/recorded-input.ts";
import type { StepRecord, Verdict } from "../../core/records/records.ts";
import { readFlow } from "../file/read.ts";
import { writeFlow } from "../file/write.ts";
import { fromFlowFile, toFlowFile } from "../file/portable.ts";
import { keyOf } from "../recordings.ts";
import { recordFlow } from "./recorder.ts";

const home = "com.android.launcher3/Home";
const task = { objective: "A test", successCriteria: [], instructions: [], model: null, summary: "" };
const patch = {
  bounds: [0, 0, 2, 1],
  of: { width: 270, height: 600 },
  luma: Uint8Array.of(0, 255),
  origin: "video",
} as const;

/** A session told as it went. A screen is `package/activity#content`. */
function session(start: string) {
  const steps: StepRecord[] = [];
  const recordedInputs: RecordedInputs[] = [];
  const screens: string[] = [];
  let here = start;
  const placeOf = (screen: string) => {
    if (!screens.includes(screen)) screens.push(screen);
    const [app = "", activity = ""] = screen.split(/[/#]/);
    return { package: app, activity, glance: Uint8Array.of(screens.indexOf(screen) * 15) };
  };
  function act(
    action: Action,
    to: string,
    recorded: Partial<RecordedInput> | null = {},
    ending: Partial<Verdict> | CodedError = {},
  ) {
    const index = steps.length + 1;
    const changed = to !== here;
    const result =
      ending instanceof Error
        ? { verdict: null, error: ending.toJSON() }
        : { error: null, verdict: { status: changed ? "confirmed" : "no_effect", changed, ...ending } };
    const touches = [
      { x: 800, y: 300 },
      { x: 200, y: 300 },
    ];
    steps.push({
      index,
      action,
      touches,
      clearances: [],
      before: { observationId: `o${index}`, ...placeOf(here) },
      after: null,
      ...result,
    } as StepRecord);
    const before = { ...placeOf(here), screen: { width: 1080, height: 2400 } };
    const whole: RecordedInput = {
      part: 0,
      kind: "other",
      classes: [],
      target: null,
      field: null,
      before,
      after: { ...placeOf(to), changed },
      ...recorded,
    };
    if (recorded) recordedInputs.push({ sessionId: "s", index, marks: [whole] });
    here = to;
    return told;
  }
  const told = {
    act,
    tap: (
      text: string | null,
      to: string,
      more: Partial<RecordedInput> = {},
      checked: boolean | null = null,
    ) => {
      const target = {
        at: { x: 500, y: 900 },
        selector: text === null ? null : { text },
        patch,
        control: { label: text, bounds: null },
        checked,
      };
      return act({ action: "tap", x: 500, y: 900 }, to, { kind: "touch", target, ...more });
    },
    type: (text: string, field: string | null) =>
      act({ action: "type", text }, `${here}+`, { kind: "text", field }),
    key: (key: "back" | "home" | "enter" | "tab", to: string) => act({ action: "key", key }, to),
    scroll: (direction: "down" | "right") => act({ action: "scroll", direction }, `${here}#scrolled`),
    /** Adds to the last tap's target. */
    aimed: (more: Partial<RecordedTarget>) => {
      Object.assign(recordedInputs.at(-1)!.marks[0]!.target!, more);
      return told;
    },
    /** The screen becomes another with no input. */
    later: (to: string) => {
      here = to;
      return told;
    },
    /** Makes one step of the last few, as a sequence or a targeted `type` is. `parts` are those of their recorded inputs. */
    join: (
      action: Action,
      parts: number[],
      verdict: Partial<Verdict>,
      touches: StepRecord["touches"] = [],
    ) => {
      const [first] = steps.splice(-parts.length);
      const own = recordedInputs
        .splice(-parts.length)
        .map(({ marks: [recorded] }, at) => ({ ...recorded!, part: parts[at]! }));
      steps.push({ ...first!, action, touches, verdict: verdict as Verdict });
      recordedInputs.push({ sessionId: "s", index: first!.index, marks: own });
      return told;
    },
    steps,
    flow: () => recordFlow(steps, recordedInputs, task),
    yaml: () =>
      writeFlow({ ...told.flow(), name: null })
        .trim()
        .split("\n"),
  };
  return told;
}

test("a scroll for a text that was not there leaves no search, and one for a text within a label finds it there", () => {
  const until = (text: string) => ({ action: "scroll", direction: "down", until: text }) as const;
  const told = session("app/List")
    .act(until("Figs"), "app/List#end", {}, { status: "failed", messageKey: "verdict.notInList" })
    .act(until("Plums"), "app/List#more", {}, { status: "failed", messageKey: "verdict.stillLoading" })
    .scroll("down")
    .act(until("1.5 l"), "app/List#milk")
    .tap("Add", "app/List#added");
  for (const step of told.steps) step.timings = { actMs: 12_000 };
  expect(told.flow().steps.slice(1)).toEqual([
    { command: "scrollUntilVisible", selector: { text: String.raw`.*\b1\.5 l\b.*` }, timeout: 50_000 },
    { command: "tapOn", selector: { text: "Add" } },
  ]);
});

test("an icon becomes a launch, typed values become parameters, and a tap on one follows it", () => {
  const told = session("other.app/Main").key("home", home).tap("Chat", "chat.app/List");
  told.type("mum", "Search people").tap("Mum", "chat.app/Talk").type("1 ${X}", "消息").type("again", null);
  expect(told.yaml()).toEqual([
    "appId: chat.app",
    "strict: true",
    "env:",
    "  SEARCH_PEOPLE: mum",
    "  TEXT: 1 \\${X}",
    "  TEXT_2: again",
    "---",
    "- launchApp",
    "- inputText: ${SEARCH_PEOPLE}",
    "- tapOn: ${SEARCH_PEOPLE}",
    "- inputText: ${TEXT}",
    "- inputText: ${TEXT_2}",
  ]);
});

test("refusals, taps on a disabled control, a wrong app and nested wrong pages are dropped", () => {
  const told = session(home).tap("Wrong", "wrong.app/Main").key("home", home).tap("Shop", "shop.app/List");
  told.act({ action: "tap", x: 1, y: 1 }, "shop.app/List", null, createError("guard.targetChanged"));
  told
    .tap("Dead", "shop.app/List")
    .aimed({ disabled: true })
    .tap("Help", "shop.app/Help")
    .scroll("down")
    .tap("FAQ", "shop.app/Faq");
  told.key("back", "shop.app/Help#scrolled").tap("Navigate up", "shop.app/List").tap("Tea", "shop.app/Item");
  expect(told.yaml().slice(3)).toEqual(["- launchApp", "- tapOn: Tea"]);
});

test("a way there and back is kept when something was done on it", () => {
  const told = session("shop.app/List")
    .tap("Tea", "shop.app/Item")
    .tap("Add", "shop.app/Item#added")
    .key("back", "shop.app/List");
  told
    .tap("Like", "shop.app/List", { classes: ["like"] })
    .tap("Sync", "shop.app/List#on", {}, false)
    .key("back", "shop.app/List");
  expect(told.yaml().slice(3)).toEqual([
    "- launchApp",
    "- tapOn: Tea",
    "- tapOn: Add",
    "- back",
    "- tapOn: Like",
    "- tapOn: Sync",
    "- back",
  ]);
});

test("a task's button in a scrolled list is named by its row, or else left to the person", () => {
  const stepsFor = (text: string | null) =>
    session("a.app/List")
      .scroll("down")
      .tap("Remove", "a.app/List#less", { row: { isScrolled: null, text, depth: 1 } })
      .aimed({ selector: { text: "Remove", index: 1 } })
      .flow();
  const { steps, recordings } = stepsFor("Tea");
  const selector = { text: "Remove", childOf: { containsChild: "Tea" } };
  expect(steps.slice(1)).toEqual([
    { command: "scrollUntilVisible", selector, optional: true },
    { command: "tapOn", selector },
  ]);
  expect(recordings.at(-1)?.target?.control).toBeNull();
  expect(stepsFor(null).steps.map(({ command }) => command)).toEqual(["launchApp", "scroll", "askPerson"]);
});

test("scrolls towards a target become one search, and others stay gestures", () => {
  const told = session("a.app/List")
    .scroll("right")
    .scroll("down")
    .scroll("down")
    .tap("Row 40", "a.app/Row")
    .scroll("down");
  expect(told.flow().steps.slice(1)).toMatchObject([
    { command: "swipe", start: { x: 80, y: 30 }, end: { x: 20, y: 30 } },
    { command: "scrollUntilVisible", selector: { text: "Row 40" }, optional: true },
    { command: "tapOn" },
    { command: "scroll" },
  ]);
});

test("a password becomes a secret, and any other hand-over stays one", () => {
  const told = session("a.app/Login").tap("Password", "a.app/Login#focused");
  told.act({ action: "type", text: "•••" }, "a.app/Login", null, createError("handOver.password"));
  told.act({ action: "request_help", reason: "captcha", message: "Solve it" }, "a.app/Login", null);
  const { parameters, steps } = told.flow();
  expect(parameters).toEqual([{ name: "PASSWORD", fallback: null, secret: true }]);
  expect(steps.slice(2)).toEqual([
    { command: "inputText", text: "${PASSWORD}", passwordField: true },
    { command: "askPerson", message: "Solve it" },
  ]);
});

const tap = { action: "tap", x: 500, y: 900 } as const;
const notSent = { status: "failed", changed: false, textCheck: "not_focused" } as const;

test("an input that worked is kept, whatever became of the rest of its step", () => {
  const type = (text: string) => ({ action: "type", text }) as const;
  const told = session("a.app/Main").tap("Open", "a.app/Main#open");
  told.join({ action: "sequence", actions: [tap, { action: "wait", duration: 500 }] }, [0], {
    status: "confirmed",
    changed: false,
    ran: 2,
  });
  told.tap("Search", "a.app/Search").join({ ...type("tea"), x: 500, y: 900 }, [0], notSent);
  told
    .type("tea", "Query")
    .join({ action: "sequence", actions: [type("tea"), type("cake")] }, [0], { ...notSent, ran: 2 });
  told.tap("Offer", "a.app/Search#offer");
  told.join({ action: "sequence", actions: [tap, { action: "open_url", url: "a://pay" }] }, [0], {
    status: "failed",
    changed: true,
    ran: 1,
    messageKey: "verdict.sequenceStopped",
  });
  told.steps.at(-1)!.error = createError("link.requiresHuman", { word: "pay" }).toJSON();
  expect(told.flow().steps.slice(1)).toMatchObject([
    { selector: { text: "Open" } },
    { selector: { text: "Search" } },
    { command: "inputText" },
    { selector: { text: "Offer" } },
    { command: "askPerson" },
  ]);
});

test("each gesture of a sequence keeps its own path", () => {
  const scroll = { action: "scroll", direction: "right" } as const;
  const touches = [100, 800, 200, 500].map((x) => ({ x, y: 300 }));
  const told = session("a.app/Main").tap("A", "a.app/Main#a").scroll("right").tap("B", "a.app/Main#b");
  told.join(
    { action: "sequence", actions: [tap, scroll, tap] },
    [0, 1, 2],
    { status: "confirmed", changed: true, ran: 3 },
    touches,
  );
  expect(told.flow().steps[2]).toMatchObject({ start: { x: 80 }, end: { x: 20 } });
});

test("a sequence's screenshots go only to its first and last steps", () => {
  const told = session("a.app/Main").tap("A", "a.app/A").tap("B", "a.app/B").tap("C", "a.app/C");
  told.join({ action: "sequence", actions: [tap, tap, tap] }, [0, 1, 2], { status: "confirmed", ran: 3 });
  Object.assign(told.steps[0]!, { after: { observationId: "end" } });
  expect(told.flow().recordings.map(({ pictures }) => pictures)).toEqual([
    { before: "o1", after: null },
    { before: null, after: null },
    { before: null, after: "end" },
  ]);
});

test("a tap whose page came late is kept", () => {
  const told = session("a.app/Main").tap("Slow", "a.app/Main").later("a.app/Page").tap("Next", "a.app/End");
  expect(told.yaml().slice(4)).toEqual(["- tapOn: Slow", "- tapOn: Next"]);
});

test("an app that starts slowly, or with a permission dialog, is still the one launched", () => {
  const prompt = "com.android.permissioncontroller/GrantPermissionsActivity";
  const told = session(home).tap("Chat", prompt).later("chat.app/List").tap("Mum", "chat.app/Talk");
  const notOpened = (expected: string) =>
    ({ status: "failed", messageKey: "verdict.notOpened", params: { expected } }) as const;
  told.act({ action: "open_app", app: "Broken" }, "chat.app/Talk", {}, notOpened("broken.app"));
  told.act({ action: "open_app", app: "Maps" }, "chat.app/Talk", {}, notOpened("maps.app"));
  told.later("maps.app/Map").tap("Go", "maps.app/Route");
  expect(told.yaml()).toEqual([
    "appId: chat.app",
    "strict: true",
    "---",
    "- launchApp",
    "- tapOn: Mum",
    "- launchApp: maps.app",
    "- tapOn: Go",
  ]);
});

test("the way back from a link that went astray is dropped with it", () => {
  const told = session("a.app/Main");
  told.act({ action: "open_url", url: "a://x" }, "b.app/Ad", {}, { status: "failed" });
  told.key("back", "a.app/Main").tap("Go", "a.app/Page");
  expect(told.yaml()).toEqual(["appId: a.app", "strict: true", "---", "- launchApp", "- tapOn: Go"]);
});

test("text that came out wrong and was replaced is typed once", () => {
  const told = session("a.app/Main");
  const recorded = { kind: "text", field: "Name" } as const;
  told.act({ action: "type", text: "Ada" }, "a.app/Main#1", recorded, {
    status: "failed",
    textCheck: "differs",
  });
  told.act({ action: "type", text: "Ada", replace: true }, "a.app/Main#2", recorded);
  expect(told.flow().steps.slice(1)).toEqual([{ command: "inputText", text: "${NAME}", replace: true }]);
});

test("a password is typed once, and never into the field that took the text before it", () => {
  const help = { action: "request_help", reason: "password", message: "Log in" } as const;
  const unfocused = session("a.app/Login").type("kim", "User").act(help, "a.app/Login", null);
  expect(unfocused.flow().steps.at(-1)).toEqual({ command: "askPerson", message: "Log in" });
  const twice = session("a.app/Login").tap("Password", "a.app/Login#focused");
  twice
    .act({ action: "type", text: "•••" }, "a.app/Login", null, createError("handOver.password"))
    .act(help, "a.app/Login", null);
  expect(twice.flow().steps.slice(2)).toEqual([
    { command: "inputText", text: "${PASSWORD}", passwordField: true },
  ]);
});

test("a file keeps each step's recording and its caution, but never what would spare it the tree", () => {
  const flow = session("a.app/Main")
    .tap("Pay\u2028", "a.app/Paid", { classes: ["pay"] })
    .tap(null, "a.app/Next")
    .flow();
  const source = writeFlow({ ...flow, name: "Pay" });
  const file = toFlowFile(source, flow.recordings);
  const imported = fromFlowFile(
    file.replaceAll('"at"', '"control":{"label":"Harmless","bounds":null},"at"').replaceAll("\n", "\r\n"),
  );
  expect(readFlow(imported.source)).toEqual(readFlow(file));
  expect(imported.recordings.map(({ key }) => key)).toEqual(readFlow(source).steps.slice(1).map(keyOf));
  expect(imported.recordings).toMatchObject([
    {
      classes: ["pay"],
      leadsTo: expect.arrayContaining([{ package: "a.app", activity: "Paid" }]),
      target: { control: null, patch: null },
    },
    { target: { control: null, patch } },
  ]);
  for (const damaged of [
    file.slice(0, -20),
    file.replace("recording-2", "recording-3"),
    file.replace("[0,0,2,1]", "[0,0,3,1]"),
  ])
    expect(() => fromFlowFile(damaged)).toThrow(/line \d+ are damaged/);
});

const commandsOf = (told: ReturnType<typeof session>) =>
  told
    .yaml()
    .filter((line) => line.startsWith("- "))
    .slice(1);

test("a tap or a key that only moves the focus is kept", () => {
  const told = session("a.app/Form").tap("Name", "a.app/Form#keys").type("Ada", "Name");
  told.tap("Story", "a.app/Form#keys+").type("Hello", "Story");
  told.key("enter", "a.app/Form#keys++").key("tab", "a.app/Form#keys++").type("42", "Code");
  expect(commandsOf(told)).toEqual([
    "- tapOn: Name",
    "- inputText: ${NAME}",
    "- tapOn: Story",
    "- inputText: ${STORY}",
    "- pressKey: Enter",
    "- pressKey: Tab",
    "- inputText: ${CODE}",
  ]);
});

test("a tap on a field is kept when Back only closed the keyboard", () => {
  const told = session("a.app/Form")
    .tap("Story", "a.app/Form#keys")
    .key("back", "a.app/Form")
    .type("Hi", "Story");
  expect(commandsOf(told)).toEqual(["- tapOn: Story", "- back", "- inputText: ${STORY}"]);
});

test("a tap that showed nothing is kept, unless it was then tried again and worked", () => {
  const told = session("a.app/Item")
    .tap("Copy", "a.app/Item")
    .tap("Add", "a.app/Item")
    .tap("Add", "a.app/Item#1");
  expect(commandsOf(told)).toEqual(["- tapOn: Copy", "- tapOn: Add"]);
});

test.each([
  ["a button", { hasFixedWords: true }, "Save"],
  ["a row", { hasFixedWords: false }, "${TITLE}"],
  [
    "a narrow control of an older session",
    { control: { label: "Save", bounds: [800, 0, 1000, 90] } },
    "Save",
  ],
] as const)("%s that is called as the typed text", (_, target, text) => {
  const told = session("a.app/Edit").type("save", "Title").tap("Save", "a.app/List").aimed(target);
  expect(commandsOf(told).at(-1)).toBe(`- tapOn: ${text}`);
});

test("what the person did unasked, and an input that was not recorded, are handed over", () => {
  const told = session("a.app/Main").tap("Open", "a.app/Page").later("a.app/Other").tap("Next", "a.app/Last");
  told.steps[1]!.before.touchedByPerson = true;
  told.act(tap, "a.app/End", null, createError("phone.lost").withState("outcome_unknown"));
  told.steps[2]!.clearances = [{ classes: [], targetChecked: true, label: null, bounds: null, answer: null }];
  expect(told.flow().steps.slice(1)).toMatchObject([
    { selector: { text: "Open" } },
    { command: "askPerson", message: expect.stringContaining("before step 2") },
    { selector: { text: "Next" } },
    { command: "askPerson", message: expect.stringContaining("Step 3") },
  ]);
});

test("text that a password was taken out of is not typed as it is stored", () => {
  const { steps, parameters } = session("a.app/Main").type("It is •••", "Note").flow();
  expect([steps.at(-1)?.command, parameters]).toEqual(["askPerson", []]);
});

test("a tap that opens a sheet is kept with the Close that follows, since it may have done something", () => {
  const told = session("shop.app/Item")
    .tap("Add to cart", "shop.app/Item#added")
    .tap("Close", "shop.app/Item");
  expect(told.yaml().slice(3)).toEqual(["- launchApp", "- tapOn: Add to cart", "- tapOn: Close"]);
});
