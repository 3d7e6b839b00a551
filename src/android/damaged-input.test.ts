import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseStartFailure } from "./activity-manager.ts";
import { isChooser, isInstalled, parseAppList, parseComponents } from "./apps.ts";
import { splitAtMarker } from "./command.ts";
import { parseErrorDialog, parseLatestCrash } from "./crashes.ts";
import { parseInputFailure } from "./input/input.ts";
import { parseInstallFailure } from "./install.ts";
import { isInputMethodRefusal, parseKeyboard } from "./input/keyboard.ts";
import { parseAwake, parseKeyguardShowing } from "./lock.ts";
import { parseApiLevel } from "./properties.ts";
import { extractPng, parseMainDisplayId, parsePhysicalDisplays } from "./screencap.ts";
import { parseSetting } from "./settings.ts";
import {
  dump,
  editText,
  errorKeyOf,
  javaCrash,
  miuiNoise,
  nativeCrash,
  node,
  png,
} from "./testing/samples.ts";
import { startsContact } from "./input/touches.ts";
import { parseDumpFailure } from "./tree/dump.ts";
import { listElements } from "./tree/elements.ts";
import { focusedField } from "./tree/field.ts";
import { maxTreeBytes, parseHierarchy } from "./tree/hierarchy.ts";
import { parseDisplay, parseForeground, parseNaturalSize } from "./windows.ts";

const neverThrowing: ((text: string) => unknown)[] = [
  isInputMethodRefusal,
  isInstalled,
  parseApiLevel,
  parseAppList,
  parseAwake,
  parseDisplay,
  parseErrorDialog,
  parseForeground,
  parseInputFailure,
  parseInstallFailure,
  parseKeyboard,
  parseKeyguardShowing,
  parseLatestCrash,
  parseMainDisplayId,
  parseNaturalSize,
  parsePhysicalDisplays,
  parseSetting,
  parseStartFailure,
  startsContact,
  (text) => parseComponents(text).map(isChooser),
  (text) => parseDumpFailure({ text, exitCode: 1 }),
];

function readTree(text: string) {
  const key = errorKeyOf(() => {
    const hierarchy = parseHierarchy(text);
    focusedField(hierarchy);
    listElements(hierarchy, { width: 1000, height: 2000 });
  });
  expect([null, "tree.truncated", "tree.tooLarge", "tree.tooDeep"]).toContain(key);
}

function readAnswer(text: string) {
  for (const parse of neverThrowing) parse(text);
}

/** Vitest's time-out cannot end a loop that never yields; a script's can. */
function withoutHanging(work: () => void) {
  runInNewContext("work()", { work }, { timeout: 50_000 });
}

const tree = dump(
  node(
    { class: "android.widget.ListView", scrollable: true },
    node({ clickable: true }, node({ text: "a &amp; &#128247;" }), node({ checkable: true })),
    node({ class: editText, password: true, focused: true, text: "secret" }, node({ text: "PIN" })),
  ),
);

const answers = [
  miuiNoise,
  javaCrash("10:00:00.000", 41, "a.b:c", ["Caused by: d"]),
  nativeCrash("10:00:00.000", "a.b"),
  "Display: mDisplayId=0\n cur=10x20 mRotation=1\nmCurrentFocus=Window{1 u0 a.b/.C}\nmFocusedApp=ActivityRecord{1 u0 a.b/.C t1}",
  "mWakefulness=Awake showing=true mInputShown=true mCurId=a/.B mBoundToMethod=true\nOverride size: 1x2",
  "Display 46 (HWC display 0)\nDisplayViewport{isActive=true, displayId=0, uniqueId='local:46'}",
  ` * ${"Clock".padEnd(30)} a.b\n - Long\n${" ".repeat(34)}a.c\nandroid/a.internal.ResolverActivity`,
  "Application Error: a.b\nFailure [NO]\npackage:/a\nEV_ABS ABS_MT_TRACKING_ID 00000001",
];

/** The sample with a few stretches dropped, repeated or replaced. */
function mutationsOf(sample: string) {
  const syntax = fc.constantFrom(
    ...Array.from("<>/\"'=&{}[]\n\0\ud83d"),
    "</",
    "<node>",
    "</node>",
    "<!--",
    "&#99999999;",
  );
  const edit = fc.record({
    at: fc.nat(sample.length),
    length: fc.nat(30),
    copies: fc.constantFrom(0, 1, 1, 2, 600),
    inserted: fc.oneof(syntax, fc.string({ unit: "binary", maxLength: 3 })),
  });
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (text, { at, length, copies, inserted }) =>
          text.slice(0, at) + text.slice(at, at + length).repeat(copies) + inserted + text.slice(at + length),
        sample,
      ),
    );
}

const runs = { seed: 1, numRuns: 2000 };

test("a mutated tree is read or refused with a tree error", () => {
  withoutHanging(() => fc.assert(fc.property(mutationsOf(tree), readTree), runs));
});

test("no mutated answer makes a parser throw", () => {
  withoutHanging(() => fc.assert(fc.property(fc.oneof(...answers.map(mutationsOf)), readAnswer), runs));
});

test("a mutated screenshot is read or refused with a capture error", () => {
  const property = fc.property(mutationsOf(Buffer.from(png).toString("latin1")), (text) => {
    const bytes = Uint8Array.from(Buffer.from(text, "latin1"));
    splitAtMarker(bytes, "IEND");
    expect([null, "screencap.failed", "screencap.truncated"]).toContain(errorKeyOf(() => extractPng(bytes)));
  });
  withoutHanging(() => fc.assert(property, runs));
});

/** At this size, a pattern that backtracks takes hours. */
const flood = (unit: string) => unit.repeat(Math.floor((maxTreeBytes - 1000) / Buffer.byteLength(unit)));

test.each([
  ["", " "],
  ["", "a"],
  ["", "a."],
  ["a/", "字"],
  [" * ", " a"],
  [" - a\n", "a label's next line\n"],
  ["", "mFocusedApp="],
  ["mFocusedApp=", "ActivityRecord{1"],
  ["", "mCurrentFocus=Window{1 "],
  ["mCurrentFocus=Window{1 u0 a", ".a"],
  ["", "DisplayViewport{displayId=0 "],
  [" cur=", "1"],
  ["ABS_MT_TRACKING_ID", " "],
  ["Failure [", "]."],
  [nativeCrash("10:00:00.000", "").split(">>>")[0] ?? "", ">>> a"],
  ["", javaCrash("10:00:00.000", 1, "daemon")],
])("parsers get through %j and 4 MiB of %j", (start, unit) => {
  withoutHanging(() => readAnswer(`${start}${flood(unit)}!`));
});

test.each([
  ["", "<", ""],
  ["<node", " ", ""],
  ["<node", ' a=""', "/>"],
  ['<node text="', "&#1", '"/>'],
  ['<node class="', "EditTex", '" bounds="[0,0][9,9]"/>'],
  ['<node clickable="true" bounds="[0,0][9,9]">', '<node text="a" checkable="true"/>', "</node>"],
  ["", node({ clickable: true, text: "a" }), ""],
])("the tree reader gets through %j and 4 MiB of %j", (start, unit, end) => {
  withoutHanging(() => readTree(dump(start + flood(unit) + end)));
});
