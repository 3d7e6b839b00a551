import { expect, test } from "vitest";
import type { PersonInput } from "../../core/device.ts";
import type { Profile } from "../../demo/profile.ts";
import { createDemoEngine, eventually, sleep } from "../testing/demo-engine.ts";

const selectAll = { type: "selectAll" } as const;
const copy = { type: "copy", cuts: false } as const;
const cut = { type: "copy", cuts: true } as const;
const refusal = (messageKey: string) => ({ ok: false, error: { messageKey } });

async function inField(field: string, profile: Partial<Profile> = {}) {
  const { engine, lab } = createDemoEngine();
  const { session, tap, control, deviceId } = await lab(profile);
  await tap("Form");
  await tap("Code");
  // The field holds four characters, so key presses are distrusted from here on.
  await session.act({ action: "type", text: "123456" });
  await tap(field);
  await session.close();
  const send = (input: PersonInput | string) =>
    engine.api.sendInput(deviceId, typeof input === "string" ? { type: "text", text: input } : input);
  const expectText = (text: string) =>
    eventually(async () => expect((await control.state()).focusedText).toBe(text));
  return { send, expectText, control };
}

test("typing at full speed arrives exactly in an app that is slow to paste", async () => {
  const { send, expectText, control } = await inField("Story", { pasteDelayMs: 900 });
  await control.setClipboard("my own text");
  for (const letter of "hello мирр") await send(letter);
  await send({ type: "key", key: "delete" });
  for (const letter of " 你好🎉éé!!") await send(letter);
  await send({ type: "key", key: "delete", times: 2 });
  await expectText("hello мир 你好🎉éé");
  await sleep(3000);
  expect((await control.state()).clipboard).toBe("my own text");
});

test("copy and cut give the selection, and never what the clipboard held before", async () => {
  const { send, expectText, control } = await inField("Story");
  await control.setClipboard("my own text");
  await send("one 二 three");
  expect(await send(copy)).toMatchObject(refusal("remote.noSelection"));
  await sleep(3000);
  expect((await control.state()).clipboard).toBe("my own text");

  await send({ type: "key", key: "left", modifiers: ["shift"], times: 5 });
  expect(await send(copy)).toEqual({ ok: true, value: "three" });
  expect(await send(cut)).toEqual({ ok: true, value: "three" });
  await send(selectAll);
  expect(await send(cut)).toEqual({ ok: true, value: "one 二 " });
  await expectText("");
  await sleep(3000);
  expect((await control.state()).clipboard).toBe("one 二 ");
});

test("Select all works on a phone where Ctrl+A types a letter", async () => {
  const { send, expectText } = await inField("Story", { ctrlATypesA: true });
  await send("one\ntwo");
  await send(selectAll);
  await send("new");
  await expectText("new");
});

test("an app that ignores the clipboard's keys takes any text, and gives its selection", async () => {
  const { engine, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo();
  await control.open("tickets:survey");
  await sleep(1000);
  const { x, y } = (await control.locate("Answer 1"))!;
  await control.touch(x, y);
  await sleep(1000);
  await engine.api.sendInput(deviceId, { type: "text", text: "你好" });
  await engine.api.sendInput(deviceId, selectAll);
  expect(await engine.api.sendInput(deviceId, cut)).toEqual({ ok: true, value: "你好" });
  expect((await control.state()).focusedText).toBe("");
});

test("a pasted passphrase stays off the clipboard, and cannot be copied", async () => {
  const { send, expectText, control } = await inField("Password");
  await send({ type: "text", text: "hunter 2", isPasted: true });
  expect((await control.state()).clipboardWrites).toEqual([]);
  await send(selectAll);
  expect(await send(cut)).toMatchObject(refusal("remote.noSelection"));
  await expectText("hunter 2");
});

test("a paste is not autocorrected, and one past scrcpy's limit is refused", async () => {
  const { send, expectText } = await inField("Story");
  const text = "teh word ";
  await send({ type: "text", text, isPasted: true });
  expect(await send("长".repeat(90_000))).toMatchObject(refusal("remote.tooLong"));
  await expectText(text);
});

test.for([
  [34, "new"],
  [30, "oldnew"],
] as const)("without video on API %i, typing over Select all gives %j", async ([apiLevel, expected]) => {
  const { send, expectText } = await inField("Story", { apiLevel, scrcpy: "crashesAtStart" });
  await send("old");
  expect(await send(selectAll)).toMatchObject(apiLevel < 33 ? refusal("remote.noModifiers") : { ok: true });
  expect(await send(cut)).toMatchObject(refusal("remote.cannotCopy"));
  await send("new");
  await expectText(expected);
});
