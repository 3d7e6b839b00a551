import { expect, test } from "vitest";
import { parseAwake, parseKeyguardShowing, policyCommand } from "./lock.ts";
import { parseApiLevel } from "./properties.ts";
import { parseSetting, setSettingCommand } from "./settings.ts";
import { filtered, miuiNoise } from "./testing/samples.ts";
import { displaysCommand, parseDisplay, parseForeground, parseNaturalSize } from "./windows.ts";

const record = "ActivityRecord{1 u0 a.b/.Main t1}";

test.each([
  ["a focused window", "mCurrentFocus=Window{1f u0 a.b/c.D$E}\r\r\n", "a.b", "c.D$E"],
  ["a transition", `mCurrentFocus=null\nmFocusedApp=${record}`, "a.b", "a.b.Main"],
  [
    "a popup on Android 8",
    `mCurrentFocus=Window{1 u0 PopupWindow:2}\nmFocusedApp=AppWindowToken{3 token=Token{4 ${record}}}`,
    "a.b",
    "a.b.Main",
  ],
  ["Android 13's stray brace", "mFocusedApp=ActivityRecord{1 u0 a.b/.Main} t1}", "a.b", "a.b.Main"],
  [
    "a cover screen first",
    `mFocusedApp=ActivityRecord{2 u0 c.d/.Cover t2}\nmFocusedApp=${record}`,
    "a.b",
    "a.b.Main",
  ],
  ["Android 16's resumed activity", `topResumedActivity=${record}`, "a.b", "a.b.Main"],
  ["a window without an activity", "mCurrentFocus=Window{1 u0 a.b}", "a.b", null],
  ["a system window", "mCurrentFocus=Window{1 u0 StatusBar}", null, null],
])("the foreground with %s", (_, text, name, activity) => {
  expect(parseForeground(text)).toEqual({ package: name, activity });
});

test("only display 0 counts, wherever it is listed", () => {
  const display = (id: number, size: string) =>
    `  Display: mDisplayId=${id}\n    init=1x1 cur=${size}\n  mCurrentFocus=Window{1 u0 a.d${id}/.M}\n    mRotation=${id + 1}\n`;
  const text = filtered(displaysCommand, display(2, "7x3") + display(0, "2000x1000") + display(1, "5x5"));
  expect(parseDisplay(text)).toEqual({ size: { width: 2000, height: 1000 }, rotation: 1 });
  expect(parseForeground(text).package).toBe("a.d0");
});

test("an override is the size in use", () => {
  expect(parseNaturalSize("Physical size: 1000x2000\nOverride size: 500x1000")).toEqual({
    width: 500,
    height: 1000,
  });
  expect(parseNaturalSize("Physical size: 0x0")).toBeNull();
});

test.each([
  ["mShowingLockscreen=true mDreamingLockscreen=false", true],
  ["isStatusBarKeyguard=true", true],
  ["  mIsShowing=true", true],
  ["  isKeyguardShowing=false", false],
  ["  showing=false\n  showingAndNotOccluded=true", false],
  ["", null],
])("the keyguard in %j", (text, showing) =>
  expect(parseKeyguardShowing(filtered(policyCommand, text))).toBe(showing),
);

test.each([
  ["mWakefulness=Awake", true],
  ["mWakefulness=Dozing\nmAwake=true", false],
  ["screenState=SCREEN_STATE_ON\ninteractiveState=INTERACTIVE_STATE_SLEEP", false],
  ["", null],
])("wakefulness in %j", (text, awake) => expect(parseAwake(text)).toBe(awake));

test("the API level is a bare number", () => {
  expect(["34\r\n", "", "sh: 1"].map(parseApiLevel)).toEqual([34, null, null]);
});

test.each([
  ["7\r\n", "7"],
  ["\n", ""],
  ["null\n", null],
  ["WARNING: linker: unused DT entry\na/.A\n", "a/.A"],
  [`0\n${miuiNoise}`, "0"],
  ["\nException occurred while executing 'get':\njava.lang.SecurityException: no", null],
  ["cmd: Can't find service: settings", null],
])("the setting %j", (text, value) => expect(parseSetting(text)).toBe(value));

test("a setting that was never set is restored by deleting it", () => {
  expect(setSettingCommand("global", "a", null).argv).toEqual(["settings", "delete", "global", "a"]);
  expect(setSettingCommand("global", "a", "").argv).toEqual(["settings", "put", "global", "a", ""]);
});
