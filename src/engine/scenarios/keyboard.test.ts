import { describe, expect, test } from "vitest";
import type { Profile } from "../../demo/profile.ts";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";

/** A session on Tickets' survey, with the keyboard up for its first field. */
async function onSurvey(profile: Partial<Profile>, rotation?: 1) {
  const demo = createDemoEngine();
  const phone = await demo.connectDemo(profile, rotation);
  await phone.control.open("tickets:survey");
  const session = await demo.script.openSession(phone.deviceId);
  await session.act({ action: "tap", ...(await phone.pointOf("Answer 1")) });
  const text = async () => (await phone.control.state()).focusedText;
  const pastes = async () => (await phone.control.inputLog()).filter(({ type }) => type === "paste").length;
  return { ...demo, ...phone, session, text, pastes };
}

describe.each(["works", "fatal"] as const)("with a tree reader that is set to %s", (treeReader) => {
  test("a field that ignores the paste key gets its text once, by Ctrl+V, which is then used at once", async () => {
    const { session, text, pastes, control } = await onSurvey({ treeReader });
    for (const typed of ["你好", "hello", "世界"])
      expect(await session.act({ action: "type", text: typed })).toMatchObject({ textCheck: "matches" });
    expect(await text()).toBe("你好hello世界");
    expect(await pastes()).toBe(1);
    expect(await control.inputLog()).toContainEqual(expect.objectContaining({ type: "text", text: "hello" }));
  });

  test("a scroll moves the form above the keyboard, and a swipe from a key asks", async () => {
    const { session, answer, text, control, pointOf } = await onSurvey({ treeReader });
    const key = await pointOf("g");
    for (const aim of [{}, key]) {
      const before = (await control.locate("Answer 8"))!.y;
      await session.act({ action: "scroll", direction: "down", ...aim });
      expect(await text()).toBe("");
      expect((await control.locate("Answer 8"))?.y ?? 0).toBeLessThan(before);
      await session.act({ action: "scroll", direction: "up" });
    }
    const swipe = { action: "swipe", x1: key.x, y1: key.y, x2: key.x, y2: 300 } as const;
    await Promise.all([session.act(swipe), answer("Approve", { unknown: "keyboard" })]);
    expect(await text()).toBe("gat ");
  });
});

test("in landscape, no scroll starts on the keyboard", async () => {
  const { session, text, control, answer } = await onSurvey({}, 1);
  // A sideways swipe on a form always asks.
  const [, asked] = await Promise.all([
    session.act({ action: "scroll", direction: "right" }),
    answer("Approve"),
  ]);
  expect(asked.unknown).not.toBe("keyboard");
  await session.act({ action: "scroll", direction: "down" });
  expect(await text()).toBe("");
  expect(await control.locate("Answer 1")).toBeNull();
});

test("a replacement that needs Ctrl+V is submitted after it, and is recorded as one text", async () => {
  const { session, person, text, control } = await onSurvey({});
  await session.act({ action: "type", text: "old" });
  const verdict = await session.act({ action: "type", text: "新的", replace: true, submit: true });
  expect(verdict).toMatchObject({ textCheck: "matches" });
  expect(await text()).toBe("新的");
  expect((await control.inputLog()).at(-1)).toMatchObject({ keyCode: 66 });
  await session.close();
  const { flowId } = await person.call("record_flow", { sessionId: session.sessionId });
  const { source } = await person.call("get_flow", { flowId });
  expect(source.match(/(?<=^- )(?:inputText|pressKey)/gm)).toEqual(["inputText", "inputText", "pressKey"]);
});

test("a paste that comes after the read-back is waited for, and not repeated", async () => {
  const { session, tap, control, lab } = await createDemoEngine().lab({ pasteDelayMs: 1800 });
  await tap("Form");
  await tap("Name");
  expect(await session.act({ action: "type", text: "你好" })).toMatchObject({ textCheck: "matches" });
  expect((await lab()).fields.name).toBe("你好");
  expect((await control.inputLog()).filter(({ type }) => type === "key")).toEqual([]);
});

test("where Ctrl+V types a letter, the step fails, and plain text still goes by keys", async () => {
  const { session, text } = await onSurvey({ ctrlATypesA: true });
  expect(await session.act({ action: "type", text: "你好", submit: true })).toMatchObject({
    status: "failed",
    params: { actual: "v" },
  });
  const long = "x".repeat(400);
  await session.act({ action: "type", text: long, replace: true });
  expect(await text()).toBe(long);
});

test("autocorrection is noticed and then avoided, in that app alone", async () => {
  const { session, text, pointOf, pastes } = await onSurvey({});
  const action = { action: "type", text: "teh end", replace: true } as const;
  expect(await session.act(action)).toMatchObject({ textCheck: "differs", params: { actual: "the end" } });
  expect(await session.act(action)).toMatchObject({ textCheck: "matches" });
  expect(await text()).toBe("teh end");

  const before = await pastes();
  await session.act({ action: "open_app", app: "com.example.lab" });
  await session.act({ action: "tap", ...(await pointOf("Form")) });
  await session.act({ action: "type", text: "Ada", ...(await pointOf("Name")) });
  expect([await text(), await pastes()]).toEqual(["Ada", before]);
});

test("a tap on a suggestion asks, and the person's pasted text is not left among them", async () => {
  const { engine, person, answer, lab } = createDemoEngine();
  const { session, tap, control, deviceId, lab: state } = await lab();
  await tap("Form");
  await tap("Password");
  await engine.api.sendInput(deviceId, { type: "text", text: "pässword" });
  await eventually(async () => expect((await state()).fields.password).toBe("pässword"));
  await person.call("resume", { sessionId: session.sessionId });
  await session.observe();
  await tap("Name");
  expect(await control.locate("pässword")).toBeNull();
  expect(await control.locate("…")).not.toBeNull();

  await session.act({ action: "type", text: "tom" });
  await Promise.all([tap("tomorrow"), answer("Approve", { unknown: "keyboard" })]);
  expect((await state()).fields.name).toBe("tomorrow");
});
