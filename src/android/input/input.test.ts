import fc from "fast-check";
import { expect, test } from "vitest";
import { isPlainText } from "../../core/keys.ts";
import { broadcastTextCommands } from "./broadcast-text.ts";
import { commandLineWithMarker, type Command } from "../command.ts";
import {
  isInjectionDenied,
  keyEventsCommands,
  parseInputFailure,
  swipeCommand,
  tapCommand,
  textCommands,
} from "./input.ts";
import { isInputMethodRefusal, keyboardCommand, parseKeyboard } from "./keyboard.ts";
import { filtered, miuiNoise } from "../testing/samples.ts";
import { startsContact } from "./touches.ts";

const lastArguments = (commands: Command[]) => commands.map(({ argv }) => argv.at(-1) ?? "");

test("touches use whole pixels, and a swipe's time-out grows with it", () => {
  expect(tapCommand({ x: 1.6, y: 2 }).argv).toEqual(["input", "tap", "2", "2"]);
  expect(swipeCommand({ x: 1, y: 2 }, { x: 3, y: 4 }, 30_000)).toEqual({
    argv: ["input", "swipe", "1", "2", "3", "4", "30000"],
    timeoutMs: 40_000,
  });
});

test("text survives input's turning %s into a space", () => {
  const text = fc.string({ unit: fc.constantFrom("%", "s", " ", "'", "-"), maxLength: 1200, size: "max" });
  fc.assert(
    fc.property(text, (wanted) => {
      const typed = lastArguments(textCommands(wanted)).map((piece) => piece.replaceAll("%s", " "));
      expect(typed.join("")).toBe(wanted);
    }),
    { seed: 1 },
  );
});

test("broadcast pieces each decode alone", () => {
  const text = `a${"📷字\n".repeat(1000)}`;
  const pieces = lastArguments(broadcastTextCommands(text)).map((piece) =>
    Buffer.from(piece, "base64").toString(),
  );
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.join("")).toBe(text);
});

test("key codes keep their order across commands", () => {
  const codes = [123, ...Array<number>(1000).fill(67), 66];
  expect(keyEventsCommands(codes).flatMap(({ argv }) => argv.slice(2).map(Number))).toEqual(codes);
});

test("nothing to send makes no command", () => {
  expect([textCommands(""), broadcastTextCommands(""), keyEventsCommands([])].flat()).toEqual([]);
});

test("no line reaches the 4,096 bytes of an old adbd", () => {
  const commands = [
    ...textCommands("'".repeat(4096)),
    ...broadcastTextCommands("📷".repeat(4096)),
    ...keyEventsCommands(Array<number>(4096).fill(112)),
  ];
  for (const command of commands)
    expect(Buffer.byteLength(`exec:${commandLineWithMarker(command, "m".repeat(40))}`)).toBeLessThan(4096);
});

test("plain text is printable ASCII on one line", () => {
  expect(isPlainText(" a~%s'")).toBe(true);
  expect(["a\n", "\t", "é", "\x7f", "📷"].filter(isPlainText)).toEqual([]);
});

test.each([
  ["", null],
  [miuiNoise, null],
  ["WARNING: linker: libfoo.so: unused DT entry\n", null],
  [
    "java.lang.SecurityException: Injecting to another application requires INJECT_EVENTS permission",
    "denied",
  ],
  ["\njava.lang.NullPointerException: Attempt to get length of null array", "unsupported-characters"],
  ["Killed\r\n", "failed"],
  ["Error: Invalid arguments for command: tap", "failed"],
  ["Unknown command: keycombination", "failed"],
])("input's answer %j means %s", (text, failure) => expect(parseInputFailure(text)).toBe(failure));

test("scrcpy's server reports the same refusal", () => {
  expect(
    isInjectionDenied("[server] ERROR: Injecting input events requires the INJECT_EVENTS permission."),
  ).toBe(true);
  expect(isInjectionDenied("[server] WARN: Could not inject char u+5b57")).toBe(false);
});

test.each([
  [
    "shown",
    "  mCurMethodId=a/.A\n  mCurId=a/.A mHaveConnect=true mBoundToMethod=true\n  mShowForced=false mInputShown=true",
    true,
    "a/.A",
  ],
  ["without a view", "  mInputShown=true\n  mShowInputRequested=true mIsInputViewShown=false", false, null],
  ["hidden, with a stale view", "  mInputShown=false\n  mIsInputViewShown=true", false, null],
  [
    "chosen but not yet bound",
    "  mCurMethodId=b/.B\r\n  mCurId=b/.B mHaveConnection=true mBoundToMethod=false",
    null,
    null,
  ],
  ["still on the old one", "  mCurMethodId=b/.B\n  mCurId=a/.A mBoundToMethod=true", null, "a/.A"],
  ["unbound", "  mCurMethodId=b/.B\n  mCurId=null", null, null],
  [
    "on Android 16",
    "    mSelectedImeId=b/.B\n    mCurImeId=a/.A\n  mBoundToMethod=true\n  mCurImeId=null",
    null,
    "a/.A",
  ],
  ["unbound on Android 16", "    mCurImeId=a/.A\n  mBoundToMethod=false", null, null],
  ["unknown", "Can't find service: input_method", null, null],
])("the keyboard: %s", (_, text, shown, boundInputMethod) => {
  expect(parseKeyboard(filtered(keyboardCommand, text))).toMatchObject({ shown, boundInputMethod });
});

test("a keyboard with nothing on screen still takes text", () => {
  expect(parseKeyboard("mInputShown=true\nmIsInputViewShown=false")).toMatchObject({
    shown: false,
    requested: true,
  });
});

test.each([
  ["Input method a/.A: already enabled for user #0", false],
  ["Input method a/.A selected", false],
  ["Unknown input method a/.A cannot be selected for user #0", true],
  ["Error: Unknown id: a/.A", true],
  ["java.lang.SecurityException: uid 2000 does not have a permission.", true],
])("ime's answer %j is a refusal: %s", (text, refused) => expect(isInputMethodRefusal(text)).toBe(refused));

test.each([
  ["[  12.5] /dev/input/event2: EV_ABS  ABS_MT_TRACKING_ID   0000001f   \r", true],
  ["[  12.5] EV_ABS  ABS_MT_TRACKING_ID   00000000", true],
  ["[  12.6] EV_ABS  ABS_MT_TRACKING_ID   ffffffff", false],
  ["[  12.6] EV_ABS  ABS_DISTANCE   00000001", false],
  ["add device 1: /dev/input/event2", false],
])("the event %j starts a contact: %s", (line, starts) => expect(startsContact(line)).toBe(starts));
