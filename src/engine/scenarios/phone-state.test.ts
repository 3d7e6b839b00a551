import { expect, test } from "vitest";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";

const tap = { action: "tap", x: 500, y: 500 } as const;

for (const apiLevel of [24, 26, 28, 30, 35]) {
  test(`a locked or sleeping phone is sent nothing on API ${apiLevel}`, async () => {
    const { script, connectDemo } = createDemoEngine();
    const { deviceId, control } = await connectDemo({ apiLevel });
    const session = await script.openSession(deviceId);
    expect(session.observation.locked).toBe(false);
    await control.lock();
    expect(await session.refused(tap)).toMatchObject({
      code: "device_locked",
      messageKey: "phone.locked",
      recovery: "human",
    });
    await control.unlock();
    await session.observe();
    await control.sleep();
    expect(await session.refused(tap)).toMatchObject({ code: "device_locked", messageKey: "phone.asleep" });
    expect(await session.observe()).toMatchObject({ locked: true, notice: { messageKey: "notice.asleep" } });
    expect(await control.inputLog()).toEqual([]);
  });
}

test("the stay-awake setting comes back after an unplug", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo();
  const { stayOn } = await control.state();
  const session = await script.openSession(deviceId);
  await control.unplug();
  await script.expectDevice({ state: "offline" });
  await session.close();
  expect((await control.state()).stayOn).not.toBe(stayOn);
  await control.plug();
  await eventually(async () => expect(await control.state()).toMatchObject({ stayOn }));
});

test("a crash and a hang are verdicts, and an old crash is not", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control } = await lab({ crashDialog: false });
  const crashed = {
    status: "failed",
    messageKey: "verdict.crashed",
    crashLog: expect.stringContaining("FATAL EXCEPTION"),
  };
  expect(await tap("Crash")).toMatchObject(crashed);
  expect(await session.act({ action: "open_app", app: "Lab" })).toMatchObject({ status: "confirmed" });

  await control.configure({ crashDialog: true });
  expect(await tap("Crash")).toMatchObject(crashed);
  await tap("Close app");
  await session.act({ action: "open_app", app: "Lab" });
  expect(await tap("Hang")).toMatchObject({ status: "failed", messageKey: "verdict.notResponding" });
});

test("a secure screen is named, and its elements still work", async () => {
  const { lab } = createDemoEngine();
  const { session, tap } = await lab();
  await tap("Secure", { settle: 1500 });
  const observation = await session.observe({ elements: true });
  expect(observation.notice).toMatchObject({ messageKey: "notice.black" });
  expect(observation.elements?.length).toBeGreaterThan(0);
});

test("the keyboard is reported", async () => {
  const { lab } = createDemoEngine();
  const { session, tap } = await lab();
  await tap("Form");
  expect(session.observation.keyboardShown).toBe(false);
  await tap("Name");
  expect(session.observation.keyboardShown).toBe(true);
});

test("refused input names Xiaomi's switch on the fallback", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ injectDenied: true, scrcpy: "crashesAtStart" });
  const session = await script.openSession(phone.deviceId);
  expect(await session.refused({ action: "tap", ...(await phone.pointOf("Settings")) })).toMatchObject({
    code: "input_permission_denied",
    executionState: "not_executed",
    message: expect.stringContaining("Security settings"),
  });
});

test("an unanswered debugging prompt ends in an error, and releases the phone", async () => {
  const { script, demoPhone } = createDemoEngine();
  const { control } = demoPhone();
  await control.configure({ authorization: "ignore" });

  const refusal = script.refusal("connect", { kind: "demo" });
  await script.expectDevice({ state: "unauthorized" });
  expect(await refusal).toMatchObject({ code: "device_unauthorized", recovery: "human" });
  expect((await control.state()).usbClaimed).toBe(false);

  await control.configure({ authorization: "accept" });
  await script.call("connect", { kind: "demo" });
});

test("the doctor names every fault of a phone that has many, each with its fix", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { control } = await connectDemo({
    apiLevel: 23,
    scrcpy: "crashesAtStart",
    injectDenied: true,
    dump: "killed",
    panelDenied: true,
  });
  const { checks } = await script.call("doctor", {});
  const saying = (status: string, words: RegExp) => ({ status, message: expect.stringMatching(words) });
  expect(Object.fromEntries(checks.map((each) => [each.id, each]))).toMatchObject({
    android: saying("warn", /Android 6\.0 .*ADBKeyBoard/),
    video: saying("warn", /did not start .*uses screenshots/),
    input: saying("fail", /Xiaomi.*Security settings/),
    touch: saying("warn", /will not pause.*Press Pause or Stop/),
    tree: saying("warn", /holds the phone's UI tree.*Appium.*accessibility services/),
    unicode: saying("warn", /Only ASCII.*install ADBKeyBoard/),
    storage: { status: "pass" },
  });

  const { inputMethod } = await control.state();
  await control.configure({ adbKeyboard: "installed", screencapFails: true });
  expect((await script.call("doctor", { only: ["video", "unicode"] })).checks).toMatchObject([
    { id: "video", status: "fail", messageKey: "video.blind" },
    { id: "unicode", status: "pass", messageKey: "unicode.adbKeyboard" },
  ]);
  expect(await control.state()).toMatchObject({ inputMethod });
});

test("refused input names Xiaomi's switch over scrcpy", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ injectDenied: true });
  const session = await script.openSession(phone.deviceId);
  expect(await session.refused({ action: "tap", ...(await phone.pointOf("Settings")) })).toMatchObject({
    code: "input_permission_denied",
    executionState: "not_executed",
    message: expect.stringContaining("Security settings"),
  });
});

test("a phone that sleeps is named, and keeps its video", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo();
  const session = await script.openSession(deviceId);
  await control.sleep();
  expect(await session.refused({ action: "tap", x: 500, y: 500 })).toMatchObject({
    messageKey: "phone.asleep",
  });
  expect(await session.observe()).toMatchObject({ locked: true, notice: { messageKey: "notice.asleep" } });
  await script.expectDevice({ capture: "video" });
});
