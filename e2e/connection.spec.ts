import { servePhone } from "./phone-server/serve.ts";
import { startBridge } from "./support/bridge.ts";
import { button, expect, sessionStatus, smallScreen, steps, test } from "./support/fixtures.ts";
import { mainTask, startTask, turnOffWifiByColour } from "./support/main-job.ts";

test("Disconnect releases the phone, and the stored key spares a second prompt", async ({
  page,
  script,
  connectDemo,
}) => {
  const { control } = await connectDemo();
  expect(await control.state()).toMatchObject({ usbClaimed: true, scrcpyRunning: true });

  await button(page, "Disconnect").click();
  await expect.poll(control.state).toMatchObject({ usbClaimed: false, scrcpyRunning: false });

  await control.configure({ authorization: "ignore" });
  await button(page, "Try the demo phone").click();
  await script.expectDevice({ state: "online" });
});

test("an unanswered debugging prompt is explained, and releases the phone", async ({
  page,
  script,
  connectDemo,
}) => {
  const { control, deviceId } = await connectDemo({ authorization: "ignore" });
  await script.call("disconnect", { deviceId });
  await control.forgetKeys();

  const refusal = script.refusal("connect", { kind: "demo" });
  await script.expectDevice({ state: "unauthorized" });
  await expect(page.getByText(/Allow USB debugging/).first()).toBeVisible();
  expect(await refusal).toMatchObject({ code: "device_unauthorized", recovery: "human" });
  expect((await control.state()).usbClaimed).toBe(false);

  await control.configure({ authorization: "accept" });
  await script.call("connect", { kind: "demo" });
});

test("a phone that another program holds is named as busy", async ({ page, script, connectDemo }) => {
  const { control, deviceId } = await connectDemo();
  await script.call("disconnect", { deviceId });
  await control.configure({ usbBusy: true });
  await button(page, "Try the demo phone").click();
  await expect(page.getByRole("alert").filter({ hasText: "adb kill-server" })).toBeVisible();
});

test("a run waits for an unplugged phone, and goes on when it is back", async ({
  page,
  model,
  script,
  connectDemo,
}) => {
  const { control } = await connectDemo();
  model.answerWith(({ text }) =>
    text.includes("is in front") ? new Promise(() => undefined) : { action: "open_app", app: "Notes" },
  );
  await startTask(page, model, "Open Notes");
  await expect.poll(() => model.requests.some(({ text }) => text.includes("is in front"))).toBe(true);

  await control.unplug();
  await expect(sessionStatus(page)).toHaveText("Paused");
  await expect(page.getByText("The connection to the phone was lost").first()).toBeVisible();
  await expect(steps(page)).toHaveCount(1);

  model.answerWith(() => ({ action: "finish", outcome: "completed", summary: "Open." }));
  await control.plug();
  await script.expectDevice({ state: "online", capture: "video" });
  await expect(sessionStatus(page)).toHaveText("Completed");
  expect((await control.commandLog()).filter(([program]) => program === "am")).toHaveLength(1);
});

test("an unplug after input was sent is reported as an unknown outcome", async ({ script, connectDemo }) => {
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  const refusal = session.refused({ action: "swipe", x1: 500, y1: 600, x2: 500, y2: 400, duration: 10_000 });
  await expect.poll(() => phone.touchCount()).toBe(1);
  await phone.control.unplug();
  expect(await refusal).toMatchObject({
    code: "connection_lost",
    executionState: "outcome_unknown",
    recovery: "reconnect",
  });
  expect(await script.refusal("observe", { sessionId: session.sessionId })).toMatchObject({
    code: "device_offline",
  });

  await phone.control.plug();
  await script.expectDevice({ state: "online" });
  expect((await session.observe()).package).toBe("com.android.launcher3");
  expect(await phone.touchCount()).toBe(1);
});

test("the main job runs over a WebSocket bridge", async ({ page, model, script }) => {
  const phone = await servePhone({ port: 0, profile: smallScreen });
  const bridge = await startBridge(phone.port);
  try {
    await page.getByText("Connect through a bridge").click();
    await page.getByLabel("Bridge address").fill(` 127.0.0.1:${bridge.port} `);
    await button(page, "Connect").click();
    await script.expectDevice({ kind: "bridge", state: "online", capture: "video" });

    turnOffWifiByColour(model);
    await startTask(page, model, mainTask);
    await expect(sessionStatus(page)).toHaveText("Completed");
    expect(await phone.control("state")).toMatchObject({ settings: { wifi: false } });
  } finally {
    await bridge.close();
    await phone.close();
  }
  await script.expectDevice({ state: "offline", error: { code: "connection_lost" } });
  expect(
    await script.refusal("connect", { kind: "bridge", url: `ws://127.0.0.1:${bridge.port}` }),
  ).toMatchObject({
    messageKey: "bridge.unreachable",
  });
});

test("a run calls a lost bridge again, and does not take another phone for its own", async ({
  script,
  model,
}) => {
  const phone = await servePhone({ port: 0, profile: smallScreen });
  const bridge = await startBridge(phone.port);
  const { deviceId } = await script.call("connect", { kind: "bridge", url: `ws://127.0.0.1:${bridge.port}` });
  const runWhileReplugging = (change: object, reconnectWaitMs: number) => {
    const requestsBefore = model.requests.length;
    model.answerWith(async () => {
      if (model.requests.length > requestsBefore + 1)
        return { action: "finish", outcome: "completed", summary: "Back." };
      for (const [method, ...args] of [["unplug"], ["configure", change], ["plug"]] as const)
        await phone.control(method, ...args);
      return new Promise(() => undefined);
    });
    const endpoint = { baseUrl: model.baseUrl, model: "stand-in" };
    return script.call("run_task", {
      deviceIds: [deviceId],
      task: "Wait",
      model: endpoint,
      limits: { reconnectWaitMs },
    });
  };
  try {
    expect(await runWhileReplugging({}, 60_000)).toMatchObject({ outcome: "completed" });
    expect(await runWhileReplugging({ model: "Another Phone" }, 4000)).toMatchObject({
      outcome: "blocked",
      steps: [],
    });
    await script.expectDevice({ state: "online", model: "Another Phone" });
  } finally {
    await bridge.close();
    await phone.close();
  }
});
