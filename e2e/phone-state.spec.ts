import { button, expect, sessionStatus, test } from "./support/fixtures.ts";
import { mainTask, startTask, turnOffWifiByColour } from "./support/main-job.ts";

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
  await control.touch(180, 400);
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
