import { expect, test } from "vitest";
import { onTestApp } from "../../testing/test-app-flows.ts";

test("each text is added to the field, in any alphabet", async () => {
  const { pass, app } = await onTestApp();
  const texts = ["Two cups", "ada@example.com", "Çà", "שלום", "茶 ちゃ 차", "Hot 🍵 tea"];
  await pass(texts.map((text) => `- inputText: ${text}`).join("\n"));
  expect(app.field.text).toBe(texts.join(""));
});

test("eraseText takes as many characters as it says, or else 50", async () => {
  const { pass, app } = await onTestApp();
  await pass(`- inputText: Tea${"x".repeat(50)} time\n- eraseText: 5\n- eraseText`);
  expect(app.field.text).toBe("Tea");
});

test("each key has Android's code, however its name is capitalised", async () => {
  const { control, pass } = await onTestApp();
  const codes = {
    ENTER: 66,
    backspace: 67,
    Tab: 61,
    "volume UP": 24,
    "Volume down": 25,
    "remote dpad up": 19,
    "Remote Dpad Down": 20,
    "Remote Dpad Left": 21,
    "Remote Dpad Right": 22,
    "Remote Dpad Center": 23,
    "Remote Media Play Pause": 85,
    "Remote Media Stop": 86,
    "Remote Media Next": 87,
    "Remote Media Previous": 88,
    "Remote Media Rewind": 89,
    "Remote Media Fast Forward": 90,
    "Remote System Navigation Up": 280,
    "Remote System Navigation Down": 281,
    "Remote Button A": 96,
    "Remote Button B": 97,
    "Remote Menu": 82,
    "TV Input": 178,
    "TV Input HDMI 1": 243,
    "tv input hdmi 2": 244,
    "TV Input HDMI 3": 245,
    back: 4,
    Home: 3,
    lOCK: 276,
    power: 26,
  };
  await pass(
    Object.keys(codes)
      .map((name) => `- pressKey: ${name}`)
      .join("\n"),
  );
  const pressed = (await control.inputLog()).flatMap(({ keyCode }) => keyCode ?? []);
  expect([...new Set(pressed)]).toEqual(Object.values(codes));
});

test("hideKeyboard closes the keyboard and no page, and back then leaves the page", async () => {
  const { pass, control } = await onTestApp();
  const { foreground } = await control.state();
  await pass("- hideKeyboard\n- hideKeyboard");
  expect(await control.state()).toMatchObject({ keyboardShown: false, foreground });
  await pass("- back");
  expect((await control.state()).foreground).not.toEqual(foreground);
});

test("hideKeyboard fails if the keyboard stays", async () => {
  const { fail, app, control } = await onTestApp();
  setInterval(() => void control.state().then(({ keyboardShown }) => keyboardShown || app.focus()), 30);
  expect((await fail("- hideKeyboard")).reason?.messageKey).toBe("replay.keyboardStays");
});
