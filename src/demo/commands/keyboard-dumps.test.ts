import { expect, test } from "vitest";
import { newScreen } from "../testing/screen.ts";

/** The field's line in the keyboard's own block. */
const editorOf = (dump: string) => /mInputEditorInfo:\n +(inputType=\w+ imeOptions=\w+)/.exec(dump)?.[1];

async function atLogin(apiLevel = 34) {
  const made = newScreen({ apiLevel });
  made.phone.open("shop:login");
  await made.touch("Password");
  return made;
}

test.for([
  [30, "InsetsSource type=ITYPE_IME frame=# visibleFrame=# visible=true\n"],
  [33, "InsetsSource type=ITYPE_IME frame=# visibleFrame=# visible=true insetsRoundedCornerFrame=false\n"],
  [34, "InsetsSource id=3 type=ime frame=# visibleFrame=# visible=true flags=\n"],
  [36, "type=ime frame=# visibleFrame=# visible=true flags= sideHint=BOTTOM boundingRects=null\n"],
] as const)("API %i lists the keyboard among the insets", async ([apiLevel, line]) => {
  const { sh, out } = await atLogin(apiLevel);
  for (const command of ["dumpsys window", "dumpsys window displays"])
    expect(await out(command)).toContain(line.replaceAll("#", "[0,1655][1080,2400]"));
  await sh("input keyevent BACK");
  expect(await out("dumpsys window displays")).toMatch(
    /(ime|IME) frame=\[0,0]\[0,0] visibleFrame=\[0,2274]\[1080,2400] visible=false/,
  );
});

test("the keyboard's frame holds its keys, in landscape too", async () => {
  const { phone, out, find } = await atLogin();
  for (const rotation of [0, 1] as const) {
    phone.rotate(rotation);
    const top = Number(/type=ime frame=\[0,(\d+)]/.exec(await out("dumpsys window displays"))![1]);
    const aboveKeys = rotation === 0 ? 52 : 8;
    expect(find("q").bounds[1] - top).toBeCloseTo(aboveKeys * phone.windowManager.pixelsPerDp, -0.5);
  }
});

test("before Android 11 only the window's details place the keyboard, and they outlast it", async () => {
  const { sh, out } = await atLogin(28);
  expect(await out("dumpsys window")).not.toMatch(/InsetsSource|touchable region/);
  for (const section of ["windows", "InputMethod", "-a"])
    expect(await out(`dumpsys window ${section}`)).toMatch(
      /InputMethod}:\n.*\n +mViewVisibility=0x0 .*\n.*\n.*\n +touchable region=SkRegion\(\(0,1655,1080,2400\)\)/,
    );
  await sh("input keyevent BACK");
  expect(await out("dumpsys window InputMethod")).toMatch(/mViewVisibility=0x8.*\(0,252,.*isVisible=false/s);
});

test("the keyboard's block tells of the field in focus, after a history of earlier ones", async () => {
  const { out, touch } = await atLogin();
  const dump = await out("dumpsys input_method");
  expect(editorOf(dump)).toBe("inputType=0x81 imeOptions=0x6");
  expect(dump).toMatch(/mServedView=android.widget.EditText{.* #7f08\w{4} app:id\/password}/);
  expect(dump).toMatch(
    /mInputStarted=true.*hintText=Password .*packageName=com.example.shop .*fieldId=21\d+ /s,
  );

  expect(dump).toContain(
    "contentTopInsets=1571 visibleTopInsets=1571 touchableInsets=3 touchableRegion=SkRegion((0,1571,1080,2316))",
  );

  await touch("Email");
  const next = await out("dumpsys input_method");
  expect(editorOf(next)).toBe("inputType=0x21 imeOptions=0x8000005");
  expect(next).toMatch(/mStartInputHistory:.* inputType=0x81 .*client state/s);
});

test("with no field, input is still started; asleep, it is not, and the last field stays", async () => {
  const { phone, sh, out } = await atLogin();
  phone.display.setAwake(false);
  expect(await out("dumpsys input_method")).toMatch(/mInputStarted=false.*inputType=0x81/s);
  await sh("input keyevent WAKEUP HOME");
  const dump = await out("dumpsys input_method");
  expect(editorOf(dump)).toBe("inputType=0x0 imeOptions=0x0");
  expect(dump).toMatch(/mInputShown=false.*mInputStarted=true.*mIsInputViewShown=true/s);
});

test("a canvas gives its field's type and action, and no hint", async () => {
  const { phone, out, touch } = newScreen();
  phone.open("com.example.sketch");
  for (const label of ["Say something", "h", "i"]) await touch(label);
  const dump = await out("dumpsys input_method");
  expect(editorOf(dump)).toBe("inputType=0x1 imeOptions=0x4");
  expect(dump).not.toContain("Say something");
  expect(phone.dataOf("sketch").state().draft).toBe("hi");
});

test.for([
  ["Edit copied text", "com.android.systemui/"],
  ["Share copied text", "android/com.android.internal.app.ChooserActivity"],
] as const)("a tap on the preview's %j opens %s, and none reaches the app", async ([label, focus]) => {
  const { phone, out, touch, dump } = newScreen();
  phone.open("shop:pay");
  phone.clipboard.set("pässword");
  expect(await dump()).not.toContain("pässword");
  expect(await out("dumpsys window windows")).toContain("ClipboardOverlay");
  await touch(label);
  expect(await out("dumpsys window | grep mCurrentFocus")).toContain(focus);
  expect(await dump()).toContain("pässword");
  expect(await out("dumpsys window windows")).not.toContain("ClipboardOverlay}");
  await touch("Done");
  expect(phone.dataOf("shop").state(phone.activities)).toMatchObject({ page: "pay", orders: 0 });
});
