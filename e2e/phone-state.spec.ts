import { button, sessionStatus } from "./support/fixtures.ts";
import { expect, test } from "./support/lab.ts";
import { mainTask, startTask, turnOffWifiByColour } from "./support/main-job.ts";

const tap = { action: "tap", x: 500, y: 500 } as const;

for (const apiLevel of [24, 26, 28, 30, 35]) {
  test(`a locked or sleeping phone is sent nothing on API ${apiLevel}`, async ({ script, connectDemo }) => {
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
    await script.expectDevice({ capture: "video" });
    expect(await control.inputLog()).toEqual([]);
  });
}

test("a run on a locked phone asks the person, and goes on once it is unlocked", async ({
  page,
  model,
  connectDemo,
}) => {
  const { control } = await connectDemo();
  await control.lock();
  turnOffWifiByColour(model);
  await startTask(page, model, mainTask);
  await expect(sessionStatus(page)).toHaveText("Paused");
  await expect(page.getByText("The phone is locked").first()).toBeVisible();
  expect(model.requests).toEqual([]);

  await control.unlock();
  await expect(sessionStatus(page)).toHaveText("Completed");
  expect((await control.state()).settings.wifi).toBe(false);
});

test("the owner's finger pauses a run, which only the person resumes", async ({
  page,
  model,
  script,
  connectDemo,
}) => {
  const { control } = await connectDemo();
  const { stayOn } = await control.state();
  model.answerWith(() => new Promise(() => undefined));
  await startTask(page, model, mainTask);
  await expect.poll(() => model.requests.length).toBe(1);
  expect((await control.state()).stayOn).not.toBe(stayOn);

  // The watch on the touch screen ends once, and is started again.
  const watches = async () => (await control.commandLog()).filter((argv) => argv.join() === "getevent,-lt");
  await control.configure({ geteventExits: 1 });
  await expect.poll(watches).toHaveLength(2);
  await expect.poll(control.state).toMatchObject({ touchWatchers: 1 });
  await control.touch(270, 600);
  await expect(sessionStatus(page)).toHaveText("Paused");
  await expect.poll(control.state).toMatchObject({ stayOn });
  const [{ sessionId } = { sessionId: "" }] = await script.call("list_sessions", {});
  expect(await script.refusal("resume", { sessionId })).toMatchObject({
    messageKey: "session.pausedByPerson",
  });

  turnOffWifiByColour(model);
  await button(page, "Resume").click();
  await expect(sessionStatus(page)).toHaveText("Completed");
  expect(await control.state()).toMatchObject({ stayOn, settings: { wifi: false } });
});

test("a touch screen that cannot be read is named while a session has the phone", async ({
  page,
  script,
  connectDemo,
}) => {
  const { deviceId } = await connectDemo({ panelDenied: true });
  const warning = page.getByRole("alert").filter({ hasText: "Touching this phone will not pause" });
  const session = await script.openSession(deviceId);
  await expect(warning).toBeVisible();
  await session.close();
  await expect(warning).toBeHidden();
});

test("the stay-awake setting comes back after an unplug", async ({ script, connectDemo }) => {
  const { deviceId, control } = await connectDemo();
  const { stayOn } = await control.state();
  const session = await script.openSession(deviceId);
  await control.unplug();
  await script.expectDevice({ state: "offline" });
  await session.close();
  expect((await control.state()).stayOn).not.toBe(stayOn);
  await control.plug();
  await expect.poll(control.state).toMatchObject({ stayOn });
});

test("a crash and a hang are verdicts, and an old crash is not", async ({ lab }) => {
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

test("a secure screen is named, and its elements still work", async ({ lab }) => {
  const { session, tap } = await lab();
  await tap("Secure", { settle: 1500 });
  const observation = await session.observe({ elements: true });
  expect(observation.notice).toMatchObject({ messageKey: "notice.black" });
  expect(observation.elements?.length).toBeGreaterThan(0);
});

test("the keyboard is reported", async ({ lab }) => {
  const { session, tap } = await lab();
  await tap("Form");
  expect(session.observation.keyboardShown).toBe(false);
  await tap("Name");
  expect(session.observation.keyboardShown).toBe(true);
});

for (const scrcpy of ["works", "crashesAtStart"] as const) {
  test(`refused input names Xiaomi's switch when scrcpy ${scrcpy}`, async ({ script, connectDemo }) => {
    const phone = await connectDemo({ injectDenied: true, scrcpy });
    const session = await script.openSession(phone.deviceId);
    expect(await session.refused({ action: "tap", ...(await phone.pointOf("Settings")) })).toMatchObject({
      code: "input_permission_denied",
      executionState: "not_executed",
      message: expect.stringContaining("Security settings"),
    });
  });
}
