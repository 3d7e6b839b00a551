import { decode } from "jpeg-js";
import { expect, test } from "vitest";
import type { Observation } from "../../core/observation.ts";
import { createDemoEngine, eventually, sleep } from "../testing/demo-engine.ts";

/** The demo phone's preview is a black card, a quarter of the screen wide. Nothing else on its form is. */
function showsPreview({ image }: Observation) {
  const { data, width } = decode(Buffer.from(image.dataUrl.split(",")[1]!, "base64"));
  const dark = Array.from({ length: data.length / 4 }, (_, at) =>
    Number(Math.max(...data.subarray(at * 4, at * 4 + 3)) < 40),
  );
  return dark.join("").includes("1".repeat(width / 5));
}

test("any text arrives exactly, and the clipboard comes back once, at the end", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab({ pasteDelayMs: 400, ctrlATypesA: true });
  await control.setClipboard("my own text");
  await tap("Form");
  await tap("Story");
  const texts = [
    "你好，世界",
    "👩‍👩‍👧 🎉",
    "مرحبا بالعالم",
    `"it's" 100%s \\n $HOME`,
    "one\ntwo\n\nthree",
    "长".repeat(4096),
    "short",
  ];
  for (const text of texts) {
    expect(await session.act({ action: "type", text, replace: true })).toMatchObject({
      status: "confirmed",
      textCheck: "matches",
    });
    expect((await state()).fields.story).toBe(text);
  }
  expect((await control.inputLog()).filter(({ keyCode }) => keyCode === 66)).toEqual([]);
  expect((await control.state()).clipboardWrites).not.toContain("my own text");

  await session.close();
  const { clipboard, clipboardWrites, lab: after } = await control.state();
  expect(clipboard).toBe("my own text");
  expect(clipboardWrites.filter((text) => text === "my own text")).toHaveLength(1);
  expect(after.fields.story).toBe("short");
});

test("the next session does not see the restored clipboard's preview", async () => {
  const { script, lab } = createDemoEngine();
  const { session, tap, control, deviceId } = await lab();
  await control.setClipboard("my own text");
  await tap("Form");
  await tap("Name");
  await session.act({ action: "type", text: "名字" });
  expect(showsPreview(session.observation)).toBe(true);
  await session.close();
  expect((await control.state()).clipboard).toBe("my own text");
  await script.openSession(deviceId);
  expect((await control.state()).clipboardPreview).toBeNull();
});

test("a password that the person typed or pasted is in no observation, even where Android leaks it", async () => {
  const { engine, person, lab } = createDemoEngine();
  const { session, tap, control, deviceId, lab: state } = await lab({ leakPasswords: true });
  await tap("Form");
  await tap("Password");
  // The person comes in while a step is under way, whose last picture is still to be made.
  const downs = async () => (await control.inputLog()).filter(({ type }) => type === "down").length;
  const before = await downs();
  const step = session.act({ action: "long_press", x: 900, y: 80, duration: 1000, settle: 1000 });
  await eventually(async () => expect(await downs()).toBe(before + 1));
  const enter = (text: string) => engine.api.sendInput(deviceId, { type: "text", text });
  for (const letter of "hunter2") await enter(letter);
  // Each paste keeps the preview up, so it is on the screen whenever the step ends.
  do void enter("ä");
  while (!(await Promise.race([step, sleep(400)])));
  expect(showsPreview(session.observation)).toBe(false);
  await eventually(async () => expect((await state()).fields.password).toMatch(/^hunter2ä+$/));
  await person.call("resume", { sessionId: session.sessionId });
  const { elements } = await session.observe({ elements: true });
  expect(showsPreview(session.observation)).toBe(false);
  expect(await control.state()).toMatchObject({ clipboard: "", clipboardPreview: null });
  expect(elements).toContainEqual(expect.objectContaining({ role: "password" }));
  expect(JSON.stringify(elements)).not.toContain("hunter2");
});

test("submit presses Enter only for text that arrived", async () => {
  const { answer, lab } = createDemoEngine();
  const { session, tap, pointOf, control, lab: state } = await lab();
  await tap("Form");
  await tap("Name");
  expect(await session.act({ action: "type", text: "plain", submit: true })).toMatchObject({
    textCheck: "matches",
  });
  expect((await state()).submits).toBe(1);

  await control.configure({ pinyinKeyboard: true });
  const action = {
    action: "type",
    text: "nihao",
    replace: true,
    submit: true,
    ...(await pointOf("plain")),
  } as const;
  expect(await session.act(action)).toMatchObject({ textCheck: "differs" });
  expect((await state()).submits).toBe(1);

  // Asked again, it pastes, which no keyboard can turn into candidates.
  const [pasted] = await Promise.all([session.act(action), answer("Approve", { isTextUnread: true })]);
  expect(pasted).toMatchObject({ textCheck: "matches" });
  expect(await state()).toMatchObject({ submits: 2, fields: { name: "nihao" } });
});

test("Android 6 cannot paste, and says so before typing", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo({ apiLevel: 23, shellV2: false });
  const session = await script.openSession(deviceId);
  expect(await session.refused({ action: "type", text: "你好" })).toMatchObject({
    code: "unicode_input_unavailable",
  });
  expect((await control.state()).clipboardWrites).toEqual([]);
});
