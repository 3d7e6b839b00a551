import { expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";

test("a script writes a note with every basic action, and the database has it all", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ width: 540, height: 1200 });
  const session = await script.openSession(phone.deviceId);
  expect(session.observation).toMatchObject({
    image: { dataUrl: expect.stringMatching(/^data:image\/jpeg;base64,/), width: 532, height: 1204 },
    screen: { width: 540, height: 1200 },
    package: "com.android.launcher3",
    locked: false,
    settled: true,
  });
  const tap = async (label: string) => session.act({ action: "tap", ...(await phone.pointOf(label)) });

  expect(await session.act({ action: "open_app", app: "nOtEs" })).toMatchObject({ status: "confirmed" });
  await tap("New note");
  await tap("Title");
  await session.act({ action: "type", text: "draft" });
  await session.act({ action: "type", text: `it's "50%s" $HOME; #1!`, replace: true });
  await session.act({ action: "key", key: "delete" });
  await tap("Save");
  expect((await phone.control.state()).notes.map(({ title }) => title)).toContain(`it's "50%s" $HOME; #1`);

  await session.act({ action: "open_app", app: "com.android.settings" });
  const swipe = await session.act({ action: "swipe", x1: 500, y1: 800, x2: 500, y2: 300 });
  expect(swipe).toMatchObject({ status: "confirmed", changed: true, settled: true });
  expect(await phone.control.locate("Network & internet")).toBeNull();
  expect(await session.act({ action: "wait", duration: 10 })).toMatchObject({ changed: false });
  const closing = { sessionId: session.sessionId, outcome: "completed" } as const;
  const { observationId: superseded } = session.observation;
  const { observationId: latest } = await session.observe();
  for (const evidenceObservationIds of [undefined, [superseded]]) {
    expect(await script.refusal("close_session", { ...closing, evidenceObservationIds })).toMatchObject({
      code: "observation_required",
    });
  }
  await script.call("close_session", { ...closing, evidenceObservationIds: [latest] });

  const stored = await script.call("get_session", { sessionId: session.sessionId });
  expect(stored.outcome).toBe("completed");
  expect(stored.steps.map(({ action }) => action.action).join()).toBe(
    "open_app,tap,tap,type,type,key,tap,open_app,swipe,wait",
  );
});

test("a tap that did nothing says so, and is not sent again", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ dropTaps: 1 });
  const session = await script.openSession(phone.deviceId);
  const verdict = await session.act({ action: "tap", ...(await phone.pointOf("Settings")) });
  expect(verdict).toMatchObject({ status: "no_effect", changed: false, messageKey: "verdict.unchanged" });
  expect(await phone.touchCount()).toBe(1);
});

test("an observation id works once, and only while it is the latest", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  const action = { action: "tap", ...(await phone.pointOf("Settings")) } as const;
  const superseded = session.observation.observationId;
  const used = (await session.observe()).observationId;
  await session.act(action);

  for (const observationId of [superseded, used, "made-up"]) {
    expect(await script.refusal("act", { sessionId: session.sessionId, observationId, action })).toEqual({
      code: "observation_required",
      message: expect.stringContaining("Observe again"),
      messageKey: "guard.staleId",
      params: {},
      executionState: "not_executed",
      recovery: "observe",
    });
  }
  expect(await phone.touchCount()).toBe(1);
});

test("a screen that changed under the target refuses the tap", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  await session.act({ action: "open_app", app: "Settings" });
  const target = await phone.pointOf("Network & internet");

  await phone.control.open("com.example.notes");
  expect(await session.refused({ action: "tap", ...target })).toMatchObject({
    code: "screen_changed",
    executionState: "not_executed",
  });
  expect(await phone.touchCount()).toBe(0);
});

test("a phone has one session at a time", async () => {
  const { script, model, connectDemo } = createDemoEngine();
  const { deviceId } = await connectDemo();
  const session = await script.openSession(deviceId);
  const task = {
    deviceIds: [deviceId],
    task: "Another",
    limits: { busyWaitMs: 0 },
    model: { baseUrl: model.baseUrl, model: "stand-in" },
  };
  expect(await script.refusal("run_task", task)).toMatchObject({
    code: "device_busy",
    params: { objective: "A test" },
  });

  await session.close();
  expect(await script.refusal("observe", { sessionId: session.sessionId })).toMatchObject({
    code: "session_closed",
  });
  await script.openSession(deviceId);
  expect(model.requests).toEqual([]);
});

test("bad calls are refused with their cause", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { deviceId } = await connectDemo();
  const session = await script.openSession(deviceId);
  const cases: [Promise<object>, string, string][] = [
    [script.refusal("toString", {}), "invalid_arguments", "open_session"],
    [script.refusal("save_profile", {}), "invalid_arguments", "There is no command"],
    [script.refusal("connect", { kind: "wifi" }), "invalid_arguments", "kind must be"],
    [script.refusal("connect", { kind: "usb" }), "device_not_found", "Connect a phone"],
    [script.refusal("connect", { kind: "bridge", url: "ftp://x" }), "invalid_arguments", "ws://"],
    [script.refusal("open_session", { deviceIds: ["nope"], objective: "x" }), "device_not_found", "nope"],
    [script.refusal("get_session", { sessionId: "nope" }), "session_not_found", "nope"],
    [script.refusal("run_task", { deviceIds: [deviceId], task: "x" }), "model_not_configured", "No model"],
    [
      session.refused({ action: "tap", x: 1200, y: 5 }),
      "invalid_arguments",
      "action.x must be a whole number from 0 to 999",
    ],
    [session.refused({ action: "key", key: "power" }), "invalid_arguments", "back, home"],
    [session.refused({ action: "open_app", app: "Nope; reboot" }), "app_not_found", "Messages"],
  ];
  for (const [refusal, code, words] of cases) {
    expect(await refusal).toMatchObject({ code, message: expect.stringContaining(words) });
  }
  // None of that used up the observation.
  expect(await session.act({ action: "open_app", app: "Notes" })).toMatchObject({ status: "confirmed" });
});
