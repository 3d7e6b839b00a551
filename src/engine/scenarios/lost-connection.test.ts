import { expect, test } from "vitest";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";

test("a session that lost its connection has lost control, and a script that waited is not let past the person's Stop", async () => {
  const { script, person, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo();
  const early = await script.openSession(deviceId);
  await control.unplug();
  await script.expectDevice({ state: "offline" });
  await control.plug();
  await script.expectDevice({ state: "online" });
  const late = await script.openSession(deviceId);
  expect(await script.refusal("observe", { sessionId: early.sessionId })).toMatchObject({
    code: "device_busy",
    params: { sessionId: late.sessionId },
  });
  await late.close();
  await early.observe();

  const waiting = script.refusal("run_flow", {
    deviceIds: [deviceId],
    yaml: "- back",
    limits: { busyWaitMs: 100_000 },
  });
  await eventually(async () =>
    expect((await script.call("status", { deviceId })).phones[0]?.waiting).toHaveLength(1),
  );
  await person.call("cancel", { sessionId: early.sessionId });
  expect((await waiting).code).toBe("human_required");
});

test("an unplug after input was sent is reported as an unknown outcome", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  const refusal = session.refused({ action: "swipe", x1: 500, y1: 600, x2: 500, y2: 400, duration: 10_000 });
  await eventually(async () => expect(await phone.touchCount()).toBe(1));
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
