import { expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";

test("a read-back tells not focused, differs and could not check apart", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab();
  await tap("Form");
  expect(await session.act({ action: "type", text: "lost", submit: true })).toMatchObject({
    status: "failed",
    textCheck: "not_focused",
  });
  expect((await control.inputLog()).filter(({ type }) => type === "text" || type === "key")).toEqual([]);

  await tap("Code");
  expect(await session.act({ action: "type", text: "123456" })).toMatchObject({
    textCheck: "differs",
    params: { actual: "1234" },
  });

  await tap("Name");
  await control.configure({ dump: "nullRoot" });
  expect(await session.act({ action: "type", text: "once" })).toMatchObject({ textCheck: "unchecked" });
  expect((await state()).fields).toMatchObject({ name: "once", code: "1234" });
});

test("text for a field that the tap did not reach goes into no other", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, pointOf, control, lab: state } = await lab();
  await tap("Form");
  await session.act({ action: "type", text: "keep", ...(await pointOf("Name")) });
  await control.configure({ dropTaps: 1 });
  const verdict = await session.act({
    action: "type",
    text: "other",
    replace: true,
    ...(await pointOf("Code")),
  });
  expect(verdict).toMatchObject({ textCheck: "not_focused", messageKey: "verdict.textOtherField" });
  expect((await state()).fields).toMatchObject({ name: "keep", code: "" });
});

test("the fallback types ASCII itself, and other text through ADBKeyBoard or not at all", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab({ scrcpy: "crashesAtStart" });
  await tap("Form");
  await tap("Story");
  const plain = `50%s of "it's" & more`;
  expect(await session.act({ action: "type", text: plain })).toMatchObject({ textCheck: "matches" });

  const action = { action: "type", text: "你好\n🎉", replace: true } as const;
  const unavailable = { code: "unicode_input_unavailable", executionState: "not_executed" };
  expect(await session.refused(action)).toMatchObject({ ...unavailable, messageKey: "input.unicode" });
  await control.configure({ adbKeyboard: "installed", imeDenied: true });
  expect(await session.refused(action)).toMatchObject({ ...unavailable, messageKey: "input.keyboardDenied" });
  expect((await state()).fields.story).toBe(plain);

  await control.configure({ imeDenied: false });
  const { inputMethod } = await control.state();
  expect(await session.act(action)).toMatchObject({ textCheck: "matches" });
  expect(await control.state()).toMatchObject({ inputMethod, lab: { fields: { story: action.text } } });
});
