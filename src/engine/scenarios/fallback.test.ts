import { expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";

test("screenshots take over when scrcpy dies, and video returns by itself", async () => {
  const { script, lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab();
  await tap("Counter");
  await control.configure({ scrcpy: "crashesAtStart" });
  await control.killScrcpy();
  await script.expectDevice({
    state: "online",
    capture: "screencap",
    captureError: { code: "capture_failed" },
  });
  await session.observe();
  expect(await tap("Add")).toMatchObject({ status: "confirmed" });

  await control.configure({ scrcpy: "works" });
  await script.expectDevice({ capture: "video", captureError: null });
  await session.observe();
  expect(await tap("Add")).toMatchObject({ status: "confirmed" });
  expect((await state()).counter).toBe(2);
  const sources = (await control.inputLog())
    .filter(({ type }) => type === "down")
    .map(({ source }) => source);
  expect(sources).toEqual(["scrcpy", "input", "scrcpy"]);
});

test("a frozen stream is noticed, and the step ends on the true screen", async () => {
  const { script, lab } = createDemoEngine();
  const { session, tap, control } = await lab();
  await tap("Counter");
  const before = session.observation.image.dataUrl;
  await control.configure({ scrcpy: "frozen" });
  expect(await tap("Add")).toMatchObject({ status: "unknown", messageKey: "verdict.notCompared" });
  expect(session.observation.image.dataUrl).not.toBe(before);
  await script.expectDevice({ capture: "screencap", captureError: { messageKey: "video.frozen" } });
});
