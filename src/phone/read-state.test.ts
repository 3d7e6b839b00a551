import { expect, test } from "vitest";
import { localeCommands, parseLocale } from "../android/properties.ts";
import { newScreen } from "../demo/testing/screen.ts";
import { readState } from "./read-state.ts";
import { demoShell } from "./testing/demo-shell.ts";

const { signal } = new AbortController();

test.each([24, 28, 29, 30, 33, 34, 36])("the keyboard and its field on API %i", async (apiLevel) => {
  const demo = newScreen({ apiLevel });
  const { shell } = demoShell(demo);
  const read = () => readState(shell, apiLevel, { width: 720, height: 1600 }, signal);
  demo.phone.open("shop:login");
  expect(await read()).toMatchObject({ keyboardBounds: null, editor: null });

  await demo.touch("Password");
  const password = await read();
  // Android 10 has no insets yet, and its windows are not asked for.
  const keyboardBounds = [0, apiLevel === 29 ? 1200 : 1655, 1080, 2400];
  expect(password).toMatchObject({ keyboardBounds, editor: { isPassword: true, id: expect.any(String) } });
  await demo.sh("input text abc");
  expect((await read()).editor).toEqual(password.editor);

  await demo.touch("Email");
  const { editor } = await read();
  expect(editor).toMatchObject({ isPassword: false });
  expect(editor?.id).not.toBe(password.editor?.id);

  await demo.sh("input keyevent BACK");
  expect(await read()).toMatchObject({ keyboardShown: false, keyboardBounds: null });
});

test.each([
  [34, "en-US", "en-US"],
  [34, "th-TH", "th-TH"],
  [22, "en-US", "en"],
  [22, "de-DE", "de"],
])("on API %i the language %s reads as %s", async (apiLevel, locale, tag) => {
  const { shell } = demoShell(newScreen({ apiLevel, locale }));
  const answers = await Promise.all(localeCommands(apiLevel).map((each) => shell.text(each, signal)));
  expect(parseLocale(answers.join("\n"))).toBe(tag);
});
