import { expect, test } from "vitest";
import { missingCorpus } from "../../e2e/support/needs.ts";
import { parseStartFailure } from "./activity-manager.ts";
import { isChooser, isInstalled, parseComponents } from "./apps.ts";
import { linesOf, type Command } from "./command.ts";
import { parseComponent } from "./component.ts";
import { parseInputFailure } from "./input/input.ts";
import { isInputMethodRefusal, keyboardCommand, parseKeyboard } from "./input/keyboard.ts";
import { parseLinkFilters, schemesOf } from "./link-filters.ts";
import { parseAwake, parseKeyguardShowing, policyCommand, powerCommand } from "./lock.ts";
import { extractPng, parsePhysicalDisplays } from "./screencap.ts";
import { capturesIn } from "./testing/corpus.ts";
import { filtered } from "./testing/samples.ts";
import { hasTouchPanel, startsContact } from "./input/touches.ts";
import { parseDumpFailure } from "./tree/dump.ts";
import {
  activitiesCommand,
  displaysCommand,
  parseDisplay,
  parseFocusedWindow,
  parseForeground,
  parseNaturalSize,
} from "./windows.ts";

const captures = capturesIn("shell");
type Capture = (typeof captures)[number];

interface Reader {
  command: RegExp;
  /** Our values, under the manifest's names. */
  read: (capture: Capture) => Record<string, unknown>;
  /** Labels for things that Tapline does not read from this command. */
  unread?: string[];
}

const pair = (size: { width: number; height: number } | null) => size && [size.width, size.height];

function readLock(command: Command, text: string) {
  const kept = filtered(command, text);
  const [locked, awake] = [parseKeyguardShowing(kept), parseAwake(kept)];
  return { locked, keyguard_showing: locked, awake, screen_on: awake, interactive: awake };
}

const readers: Reader[] = [
  { command: /^dumpsys window policy/, read: ({ text }) => readLock(policyCommand, text) },
  { command: /^dumpsys power/, read: ({ text }) => readLock(powerCommand, text) },
  {
    command: /^dumpsys window/,
    read: ({ text }) => {
      const kept = filtered(displaysCommand, text);
      const { size, rotation } = parseDisplay(kept);
      const focused = parseFocusedWindow(kept);
      return {
        ...parseForeground(kept),
        locked: parseKeyguardShowing(kept),
        size: pair(size),
        rotation,
        focused_window: focused,
        has_focus_line: focused !== null,
      };
    },
    unread: ["activity_record"],
  },
  {
    command: /^dumpsys activity activities/,
    read: ({ text }) => ({
      ...parseForeground(filtered(activitiesCommand, text)),
      locked: parseKeyguardShowing(text),
    }),
    unread: ["keyboard_shown"],
  },
  {
    command: /^dumpsys input_method/,
    read: ({ text }) => {
      const { shown, boundInputMethod } = parseKeyboard(filtered(keyboardCommand, text));
      return { keyboard_shown: shown, ime: boundInputMethod };
    },
  },
  { command: /^dumpsys SurfaceFlinger/, read: ({ text }) => ({ display_ids: parsePhysicalDisplays(text) }) },
  { command: /^wm size/, read: ({ text }) => ({ size: pair(parseNaturalSize(text)) }), unread: ["physical"] },
  {
    command: /^getevent -lt/,
    read: ({ text }) => {
      const contacts = text
        .split("SYN_REPORT")
        .filter((report) => linesOf(report).some(startsContact)).length;
      return { user_touched: contacts > 0, contacts_started: contacts };
    },
    unread: ["contacts_ended"],
  },
  {
    command: /^ime /,
    read: ({ text }) => ({ error: isInputMethodRefusal(text) ? "permission-denied" : null }),
    unread: ["imes"],
  },
  {
    command: /^dumpsys package /,
    read: ({ text }) => {
      const filters = parseLinkFilters(text);
      return {
        activity_schemes: schemesOf(filters),
        hosts: filters.flatMap(({ hosts }) => hosts),
        installed: filters.length > 0,
      };
    },
    unread: ["package", "version_name", "launcher"],
  },
  { command: /^pm path/, read: ({ text }) => ({ installed: isInstalled(text) }) },
  {
    command: /^cmd package (?:resolve-activity|query-activities) --brief/,
    read: ({ text, labels }) => {
      const [first] = parseComponents(text);
      const chooser = first !== undefined && isChooser(first);
      const name = first && !chooser ? `${first.package}/${first.activity}` : null;
      // The manifest may shorten a class to `.Name`.
      const labelled = typeof labels.component === "string" ? parseComponent(labels.component) : undefined;
      const same = labelled && name === `${labelled.package}/${labelled.activity}`;
      return { chooser, component: same ? labels.component : name };
    },
  },
  {
    command: /^(?:am start|cmd activity start-activity)/,
    read: ({ text }) => {
      const failure = parseStartFailure(text);
      const kinds = {
        "no-such-activity": "does not exist",
        unresolved: "unable to resolve",
        "permission-denied": "Permission Denial",
      };
      const kind = Object.entries(kinds).find(([, words]) => failure?.includes(words))?.[0];
      return { ok: failure === null, error: kind ?? failure };
    },
    unread: ["exit_code", "status", "component", "warning"],
  },
  {
    command: /^input /,
    read: ({ text }) => {
      const failure = parseInputFailure(text);
      return { ok: failure === null, error: failure === "denied" ? "inject-events-denied" : failure };
    },
    unread: ["exit_code"],
  },
  {
    command: /^uiautomator dump/,
    read: ({ text, labels }) => {
      const key = parseDumpFailure({ text, exitCode: Number(labels.exit_code ?? 0) })?.key;
      const names: Record<string, string> = {
        "tree.notIdle": "not-idle",
        "tree.noWindow": "null-root",
        "tree.inUse": "killed",
      };
      return { ok: key === undefined, error: key === undefined ? null : (names[key] ?? key) };
    },
    unread: ["exit_code"],
  },
  {
    command: /^(?:exec:)?screencap -p/,
    read: ({ bytes }) => {
      const { buffer, byteOffset } = extractPng(bytes);
      const header = new DataView(buffer, byteOffset);
      return { png_offset: byteOffset, size: [header.getUint32(16), header.getUint32(20)] };
    },
  },
];

/** Commands that Tapline does not run, or not in this form. */
const unused =
  /^(?:dumpsys (?:input|trust)(?: |$)|getevent -lp|pm list |monkey |am broadcast -a ADB_INPUT_TEXT|cmd package query-activities -a )/;

test("the corpus has shell captures", (context) => {
  context.skip(missingCorpus() !== "", missingCorpus());
  expect(captures.length).toBeGreaterThan(0);
});

test("a real phone's list of input devices has a touch panel", (context) => {
  context.skip(missingCorpus() !== "", missingCorpus());
  const lists = captures.filter(({ command }) => command === "getevent -lp");
  expect(lists.map(({ text }) => hasTouchPanel(text))).toEqual([true]);
});

for (const capture of captures) {
  const { file, command = "", labels } = capture;
  if (unused.test(command)) continue;

  test(`${file} gives its labels`, () => {
    const reader = readers.find((reader) => reader.command.test(command));
    if (!reader) expect.unreachable(`Add a reader for "${command}", or list it as unused.`);
    const values = reader.read(capture);
    const keys = Object.keys(labels).filter((key) => !reader.unread?.includes(key));
    const pick = (from: Record<string, unknown>) => Object.fromEntries(keys.map((key) => [key, from[key]]));
    // A label that the reader does not know is undefined on our side, and fails.
    expect(pick(values)).toStrictEqual(pick(labels));
  });
}
