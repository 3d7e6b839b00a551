import { expect, test, vi } from "vitest";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { isLandscape } from "../../core/geometry.ts";
import type { RemotePhone } from "../../demo/testing/remote-phone.ts";
import { createDemoEngine, eventually, sleep } from "../testing/demo-engine.ts";

async function serverStarts({ commandLog }: RemotePhone["control"]) {
  return (await commandLog()).filter((args) => args.includes("tunnel_forward=true")).length;
}

test("a quick change is still seen once the phone's clock has fallen 300 ms behind", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { control, deviceId, pointOf } = await connectDemo({ videoClockPpm: -150 });
  await sleep(2_000_000);
  const session = await script.openSession(deviceId);
  await session.act({ action: "open_app", app: "com.example.lab" });
  for (const label of ["Counter", "Add"])
    expect(await session.act({ action: "tap", ...(await pointOf(label)) })).toMatchObject({
      status: "confirmed",
    });
  expect((await control.state()).lab.counter).toBe(1);
});

test("taps land when the encoder rounds the size up, also after a rotation", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab({ encoderRoundsUp: true });
  await tap("Counter");
  await control.rotate(1);
  await eventually(async () => expect(isLandscape((await session.observe()).image)).toBe(true));
  expect(await tap("Add")).toMatchObject({ status: "confirmed" });
  expect((await state()).counter).toBe(1);
  expect(new Set((await control.inputLog()).map(({ source, type }) => `${source} ${type}`))).toEqual(
    new Set(["scrcpy down", "scrcpy up"]),
  );
});

/** With the tree reader, a look at an unchanged screen would never ask for a frame. */
const slowEncoder = { encoderRestartMs: 10_000, treeReader: "fatal" } as const;

test("an encoder that is slow to restart keeps its server, its video and its clipboard", async () => {
  const log = vi.spyOn(diagnostics, "add");
  const { script, lab } = createDemoEngine();
  const { session, tap, control } = await lab(slowEncoder);
  await tap("Form");
  await sleep(2000);
  await session.act({ action: "wait", duration: 100 });
  await script.expectDevice({ capture: "video" });
  for (let look = 0; look < 3; look++) {
    await sleep(15_000);
    await session.act({ action: "wait", duration: 100 });
    expect(await script.call("devices", {})).toMatchObject([{ capture: "video" }]);
  }
  expect(log.mock.calls.filter(([, line]) => line.includes("Video capture reset"))).toHaveLength(1);
  expect((await control.commandLog()).filter(([program]) => program === "screencap").length).toBeGreaterThan(
    2,
  );
  expect(await tap("Name")).toMatchObject({ status: "confirmed" });
  expect(await session.act({ action: "type", text: "你好" })).toMatchObject({
    textCheck: "matches",
    changed: true,
  });
  expect(await serverStarts(control)).toBe(1);
});

test("a slow encoder that freezes later is noticed without a reset", async () => {
  const { script, lab } = createDemoEngine();
  const { session, tap, control } = await lab(slowEncoder);
  await sleep(2000);
  await session.act({ action: "wait", duration: 100 });
  await script.expectDevice({ capture: "video" });
  await sleep(2000);
  await session.observe();
  await control.configure({ scrcpy: "frozen" });
  await tap("Form");
  expect(await script.call("devices", {})).toMatchObject([{ capture: "screencap" }]);
});

test("a silent stream keeps its clipboard, and is given up only when screenshots change without it", async () => {
  const { script, lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab();
  await tap("Form");
  await sleep(2000);
  await control.configure({ scrcpy: "frozen" });
  await tap("Name");
  await script.expectDevice({ capture: "screencap", captureError: { messageKey: "video.frozen" } });
  await sleep(10_000);
  expect(await serverStarts(control)).toBe(1);
  await session.act({ action: "type", text: "你好" });
  expect((await state()).fields.name).toBe("你好");
  await eventually(async () => expect(await serverStarts(control)).toBe(2));
});

test("a frame from a silent stream brings the video back", async () => {
  const { script, lab } = createDemoEngine();
  const { tap, control } = await lab();
  await sleep(2000);
  await control.configure({ scrcpy: "frozen" });
  await tap("Counter");
  await script.expectDevice({ capture: "screencap" });
  await control.configure({ scrcpy: "works" });
  await script.expectDevice({ capture: "video", captureError: null });
  expect(await serverStarts(control)).toBe(1);
});

test("after a healthy minute, video is retried as soon as it was the first time", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { control } = await connectDemo({ scrcpy: "crashesAtStart" });
  await sleep(30_000);
  await control.configure({ scrcpy: "works" });
  await script.expectDevice({ capture: "video" });
  await sleep(61_000);
  await control.killScrcpy();
  await sleep(4000);
  expect((await control.state()).scrcpyRunning).toBe(true);
});
