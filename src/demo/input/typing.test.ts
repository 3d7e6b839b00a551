import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Profile } from "../profile.ts";
import { newPhone } from "../testing/test-phone.ts";
import { Frame } from "../views/frame.ts";
import { previewedText } from "../system/clipboard-preview.ts";

const adbIme = "com.android.adbkeyboard/.AdbIME";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function withFocus(profile: Partial<Profile> = {}, name: "story" | "code" = "story") {
  const made = newPhone(profile);
  const field = made.phone.dataOf("lab").fields[name];
  made.phone.inputMethod.focus(field);
  return { ...made, field };
}

test("a paste reads the clipboard late, and later keys wait for it", async () => {
  const { phone, sh, field } = withFocus();
  phone.clipboard.set("new");
  await sh("input keyevent PASTE; input text '!'");
  expect(field.text).toBe("");
  phone.clipboard.set("restored");
  vi.runAllTimers();
  expect(field.text).toBe("restored!");
});

test("before Android 7 the PASTE key does nothing", async () => {
  const { phone, sh, field } = withFocus({ apiLevel: 23, pasteDelayMs: 0 });
  phone.clipboard.set("text");
  await sh("input keyevent PASTE");
  expect(field.text).toBe("");
});

test.for([
  [32, null],
  [33, "copied"],
] as const)("at API %i the clipboard preview shows %j for 6 s", ([apiLevel, shown]) => {
  const { phone } = newPhone({ apiLevel });
  phone.clipboard.set("copied");
  vi.advanceTimersByTime(5999);
  expect(previewedText(phone, new Frame())).toBe(shown);
  vi.advanceTimersByTime(1);
  expect(previewedText(phone, new Frame())).toBeNull();
});

test.for([
  [false, "x"],
  [true, "oldax"],
] as const)("with ctrlATypesA %s, typing over Ctrl+A leaves %j", async ([ctrlATypesA, text]) => {
  const { sh, field } = withFocus({ ctrlATypesA });
  await sh("input text old; input keycombination 113 29; input text x");
  expect(field.text).toBe(text);
});

test("a pinyin keyboard keeps letters until they are committed, and lets a paste through", async () => {
  const { phone, sh, field } = withFocus({ pinyinKeyboard: true, pasteDelayMs: 0 });
  await sh("input text nihaox; input keyevent DEL");
  expect(field.text).toBe("");
  phone.clipboard.set("abc");
  await sh("input keyevent SPACE PASTE O K ENTER");
  expect(field.text).toBe("你好abcok");
});

test("a field drops what is over its length, and never half of an emoji", () => {
  const { field } = withFocus({}, "code");
  field.insert("123😀");
  expect(field.text).toBe("123");
  field.insert("456");
  expect(field.text).toBe("1234");
});

test("no key reaches the app behind the lock screen", async () => {
  const { phone, sh, field } = withFocus();
  phone.keyguard.setLocked(true);
  await sh("input text a; input keyevent B");
  phone.keyguard.setLocked(false);
  await sh("input text c");
  expect(field.text).toBe("c");
});

test("ADBKeyBoard types only once it is enabled, selected and bound", async () => {
  const { sh, out, field } = withFocus({ adbKeyboard: "installed" });
  const send = () => out(`am broadcast -a ADB_INPUT_B64 --es msg ${Buffer.from("你😀").toString("base64")}`);
  expect(await out("ime list -s")).not.toContain(adbIme);
  expect(await out("ime list -s -a")).toContain(adbIme);
  expect((await sh(`ime set ${adbIme}`)).stderr).toContain("cannot be selected");

  await sh(`ime enable ${adbIme}; ime set ${adbIme}`);
  expect(await out("dumpsys input_method")).toContain(`mCurMethodId=${adbIme}\n  mCurId=null`);
  expect(await send()).toContain("result=0");
  expect(field.text).toBe("");

  vi.advanceTimersByTime(150);
  expect(await out("dumpsys input_method")).toMatch(
    /mBoundToMethod=true.*mInputShown=true.*mIsInputViewShown=false/s,
  );
  await send();
  expect(field.text).toBe("你😀");
  await sh(`ime disable ${adbIme}`);
  expect(await out("settings get secure default_input_method")).toContain("LatinIME");
});

test("where ime is denied, the settings still list the keyboards", async () => {
  const { sh, out } = newPhone({ adbKeyboard: "enabled", imeDenied: true });
  expect((await sh("ime list -s")).stderr).toContain("SecurityException");
  expect(await out("settings get secure enabled_input_methods")).toContain(`:${adbIme}`);
});
