import { expect, test } from "vitest";
import type { PersonInput } from "../../core/device.ts";
import type { Profile } from "../../demo/profile.ts";
import type { Clip } from "../../demo/system/clipboard.ts";
import type { RemotePhone } from "../../demo/testing/remote-phone.ts";
import { testPackage } from "../../demo/testing/test-app.ts";
import { createDemoEngine, eventually, sleep } from "../testing/demo-engine.ts";
import { onTestApp } from "../testing/test-app-flows.ts";

const picture = { uri: "content://com.example.gallery.files/cat.png" };
const file = { text: "report.pdf", uri: "content://com.example.files/report.pdf" };
const formatted = { text: "bold", html: "<b>bold</b>" };
const link = { uri: "https://example.com/" };
const clips = Object.entries({ picture, file, "formatted text": formatted, link });
const copy = { type: "copy", cuts: false } as const;
const refusal = (messageKey: string) => ({ ok: false, error: { messageKey } });

async function startsOf(program: string, control: RemotePhone["control"]): Promise<number> {
  return (await control.commandLog()).filter((words) => words.join().endsWith(program)).length;
}

/** A session with the focus in an empty field, on a phone whose owner has copied this. */
async function withClip(clip: Clip | null, profile: Partial<Profile> = {}, field = "Story") {
  const { engine, script, lab } = createDemoEngine();
  const { session, tap, control, deviceId } = await lab(profile);
  await control.setClipboard(clip);
  await tap("Form");
  await tap(field);
  const type = (text: string, replace = false) => session.act({ action: "type", text, replace });
  const send = (input: PersonInput | string) =>
    engine.api.sendInput(deviceId, typeof input === "string" ? { type: "text", text: input } : input);
  /** The state once the phone is handed back, and all that was pasted has had time to go. */
  async function afterwards() {
    await session.close();
    await sleep(3000);
    return control.state();
  }
  return { script, session, control, type, send, afterwards };
}

test.for(clips)("an agent types, and the owner keeps the %s", async ([, clip]) => {
  const { type, afterwards } = await withClip(clip);
  for (const text of ["你好 ", "100% a+b\n🎉"])
    expect(await type(text)).toMatchObject({ textCheck: "matches" });
  expect(await type("再见", true)).toMatchObject({ textCheck: "matches" });
  const state = await afterwards();
  expect(state.clip).toEqual(clip);
  expect(state.focusedText).toBe("再见");
});

test.for(clips)("the person types in the live view, and keeps the %s", async ([, clip]) => {
  const { send, afterwards } = await withClip(clip);
  // The first input pauses the session, which ends the tree reader.
  for (const input of ["你好", { type: "key", key: "delete" } as const, "们"])
    expect(await send(input)).toMatchObject({ ok: true });
  const state = await afterwards();
  expect(state.clip).toEqual(clip);
  expect(state).toMatchObject({ focusedText: "你们", treeReaderRunning: false });
});

test.for(clips)("Ctrl+C replaces the %s only when something is selected", async ([, clip]) => {
  const { send, control, afterwards } = await withClip(clip);
  await send("word");
  expect(await send(copy)).toMatchObject(refusal("remote.noSelection"));
  expect((await afterwards()).clip).toEqual(clip);
  await send({ type: "selectAll" });
  expect(await send(copy)).toEqual({ ok: true, value: "word" });
  await sleep(3000);
  expect((await control.state()).clip).toEqual({ text: "word" });
});

test.for(clips)("what is copied after a paste stays: %s", async ([, clip]) => {
  const { type, control, afterwards } = await withClip({ text: "older" });
  await type("你好");
  await control.setClipboard(clip);
  expect((await afterwards()).clip).toEqual(clip);
});

test.for([
  ["comes back", formatted, formatted],
  ["is emptied if it was empty", null, { text: "" }],
] as const)("after an unplug in a session, the clip %s", async ([, clip, expected]) => {
  const { type, control } = await withClip(clip);
  await type("你好");
  await type("世界");
  expect((await control.state()).clip).toEqual({ text: "世界" });
  await control.unplug();
  await sleep(2000);
  expect(await control.state()).toMatchObject({ focusedText: "你好世界", clip: expected });
});

test("an unplug leaves what was copied since a paste, also the same text once the session has ended", async () => {
  for (const [copied, endsSession] of [
    ["newer", false],
    ["你好", true],
  ] as const) {
    const { type, control, afterwards } = await withClip(null);
    await type("你好");
    if (endsSession) await afterwards();
    await control.setClipboard(copied);
    await control.unplug();
    await sleep(2000);
    expect((await control.state()).clip).toEqual({ text: copied });
  }
});

test("beside a picture, what a field holds is rewritten only when all of it is to go", async () => {
  const { session, type, send, control, afterwards } = await withClip(picture);
  const long = "word ".repeat(70);
  expect(await type(long)).toMatchObject({ textCheck: "matches" });
  expect(await session.refused({ action: "type", text: "你好" })).toMatchObject({
    code: "unicode_input_unavailable",
    messageKey: "input.fieldRefused",
    executionState: "not_executed",
  });
  expect(await send("你好")).toMatchObject(refusal("input.fieldRefused"));
  expect((await control.state()).focusedText).toBe(long);
  await send({ type: "selectAll" });
  await send("你好");
  expect(await afterwards()).toMatchObject({ focusedText: "你好", clip: picture, clipboardWrites: [] });
});

test("beside a picture, ADBKeyBoard adds to any field", async () => {
  const { type, afterwards } = await withClip(picture, { adbKeyboard: "installed" });
  await type("one ");
  await type("二");
  expect(await afterwards()).toMatchObject({ focusedText: "one 二", clip: picture });
});

test("beside a picture, plain text gets past a pinyin keyboard", async () => {
  const { type, afterwards } = await withClip(picture, { pinyinKeyboard: true });
  expect(await type("nihao")).toMatchObject({ textCheck: "differs" });
  expect(await type("nihao", true)).toMatchObject({ textCheck: "matches" });
  expect((await afterwards()).clip).toEqual(picture);
});

test("with a picture and no other way to type, nothing is erased or typed", async () => {
  const { session, type, afterwards } = await withClip(picture, { treeReader: "fatal" });
  await type("old");
  expect(await session.refused({ action: "type", text: "你好", replace: true })).toMatchObject({
    messageKey: "input.clipboardHeld",
    executionState: "not_executed",
  });
  expect(await afterwards()).toMatchObject({ focusedText: "old", clip: picture });
});

test.for(["aborts", "silent", "errors", "hangs"] as const)(
  "with a clipboard helper whose fault is %j, the clipboard is left alone and the doctor says so",
  async (clipboardHelper) => {
    const { script, type, send, afterwards } = await withClip(formatted, { clipboardHelper });
    expect(await type("你好")).toMatchObject({ textCheck: "matches" });
    expect(await send(copy)).toMatchObject(refusal("remote.clipboardUnread"));
    expect(await afterwards()).toMatchObject({ clip: formatted, clipboardWrites: [], tmpFiles: [] });
    const { checks } = await script.call("doctor", { only: ["unicode"] });
    expect(checks).toMatchObject([{ messageKey: "unicode.clipboardUnread" }]);
  },
);

test("a helper that dies is started again, and the text of what it held still comes back", async () => {
  const { type, control, afterwards } = await withClip(formatted);
  await control.killClipboardHelper();
  await type("你好");
  await control.killClipboardHelper();
  expect(await afterwards()).toMatchObject({ clipboard: "bold", clipboardWrites: ["你好", "bold"] });
});

test("the person's text leaves the clipboard though the helper has begun to fail", async () => {
  const { send, control, afterwards } = await withClip({ text: "mine" }, {}, "Password");
  await send("Pässwort");
  await control.configure({ clipboardHelper: "errors" });
  expect(await afterwards()).toMatchObject({ clipboard: "mine", focusedText: "Pässwort" });
});

test("a locked phone hides its clip, so the live view leaves the clipboard alone", async () => {
  const { send, control, afterwards } = await withClip(picture);
  await control.lock();
  expect(await send("ä")).toMatchObject({ ok: false });
  expect(await send(copy)).toMatchObject(refusal("remote.clipboardUnread"));
  expect(await afterwards()).toMatchObject({ clip: picture, clipboardWrites: [] });
});

test("the helper starts before the first paste needs it, and only once", async () => {
  const { type, control } = await withClip(null);
  expect(await startsOf("TaplineClipboard", control)).toBe(1);
  await type("你好");
  expect([await startsOf("TaplineClipboard", control), (await control.state()).clipboardWrites]).toEqual([
    1,
    ["你好"],
  ]);
});

test("a helper that starts but never answers is not started again for each text", async () => {
  const { send, control } = await withClip(formatted, { clipboardHelper: "hangs" });
  for (const text of ["你", "好", "吗"]) await send(text);
  expect(await startsOf("TaplineClipboard", control)).toBe(2);
  expect((await control.state()).focusedText).toBe("你好吗");
});

test("beside a picture, the person's password goes on no command line", async () => {
  const { send, control, afterwards } = await withClip(picture, { adbKeyboard: "installed" }, "Password");
  await send("Pässwort");
  expect((await control.commandLog()).filter((words) => words.includes("broadcast"))).toEqual([]);
  expect(await afterwards()).toMatchObject({ focusedText: "Pässwort", clip: picture });
});

test("without video, a password goes on no command line either, or else is refused", async () => {
  const profile = { scrcpy: "crashesAtStart", adbKeyboard: "installed" } as const;
  const { send, control, afterwards } = await withClip(null, profile, "Password");
  await send("Pässwort");
  expect(await send("ü")).toMatchObject(refusal("input.passwordRefused"));
  expect((await control.commandLog()).filter((words) => words.includes("broadcast"))).toEqual([]);
  expect(await afterwards()).toMatchObject({ focusedText: "Pässwort" });
});

test("nor does the text that a flow types into a password field", async () => {
  const profile = { scrcpy: "crashesAtStart", adbKeyboard: "installed" } as const;
  const { pass, control, app } = await onTestApp(undefined, profile);
  app.field.type = "password";
  await pass("- launchApp\n- inputText: Pässwort");
  expect((await control.commandLog()).filter((words) => words.includes("broadcast"))).toEqual([]);
  expect(app.field.text).toBe("Pässwort");
});

test("a password that the field refuses is known not to have been typed", async () => {
  const { fail, app } = await onTestApp(undefined, { scrcpy: "crashesAtStart" });
  app.field.type = "password";
  const { reason } = await fail("- launchApp\n- inputText: first\n- inputText: Pässwort");
  expect(reason).toMatchObject({ messageKey: "input.passwordRefused", executionState: "not_executed" });
  expect(app.field.text).toBe("first");
});

test("beside a picture, a web page takes the first text, though it builds its tree only when asked", async () => {
  const { engine, connectDemo } = createDemoEngine();
  const { control, installTestApp, deviceId } = await connectDemo();
  const app = installTestApp();
  app.show({ lazyTree: { built: false }, children: [{ field: app.field }] });
  await control.open(testPackage);
  await sleep(1000);
  app.focus();
  await control.setClipboard(picture);
  expect(await engine.api.sendInput(deviceId, { type: "text", text: "你好" })).toMatchObject({ ok: true });
  expect(app.field.text).toBe("你好");
});

test("text that waits for the tree reader does not follow the focus into another field", async () => {
  const { script, lab } = createDemoEngine();
  const { session, tap, control, installTestApp, deviceId } = await lab();
  await tap("Form");
  await tap("Story");
  await session.close();
  const app = installTestApp();
  app.show({ field: app.field });
  app.field.insert("theirs");
  await control.setClipboard(picture);
  await control.configure({ treeReaderStartMs: 4000 });
  const treeless = await script.openSession(deviceId, { tree: "off" });
  const starts = await startsOf("TaplineLauncher", control);
  const typing = treeless.refused({ action: "type", text: "你好", replace: true });
  await eventually(async () => expect(await startsOf("TaplineLauncher", control)).toBe(starts + 1));
  await control.open(testPackage);
  expect(await typing).toMatchObject({ messageKey: "input.focusMoved" });
  expect(app.field.text).toBe("theirs");
});
