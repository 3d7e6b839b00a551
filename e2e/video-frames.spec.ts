import { expect, test } from "./support/fixtures.ts";

test("no VideoFrame is left open by steps, a rotation, a dying server or an unplug", async ({
  page,
  script,
  connectDemo,
}) => {
  await script.call("devices", {});
  const engine = page.workers().find((worker) => worker.url().includes("/engine-"))!;
  const decoded = await engine.evaluateHandle(() => {
    const frames: VideoFrame[] = [];
    self.VideoDecoder = class extends VideoDecoder {
      constructor({ output, error }: VideoDecoderInit) {
        super({
          error,
          output(frame) {
            frames.push(frame);
            output(frame);
          },
        });
      }
    };
    return frames;
  });
  const stillOpen = () =>
    decoded.evaluate((frames) => frames.filter(({ codedWidth }) => codedWidth > 0).length);

  const { deviceId, control } = await connectDemo();
  const session = await script.openSession(deviceId);
  await session.act({ action: "open_app", app: "com.example.lab" });
  // A dump that is still running would turn the screen back as it ends.
  await session.observe({ elements: true });
  await control.rotate(1);
  await expect.poll(() => session.observe().then(({ image }) => image.width > image.height)).toBe(true);
  expect(await decoded.evaluate(({ length }) => length)).toBeGreaterThan(3);
  // The newest is kept, for the live view and the next screenshot.
  await expect.poll(stillOpen).toBe(1);

  await control.configure({ scrcpy: "crashesAtStart" });
  await control.killScrcpy();
  await expect.poll(stillOpen).toBe(0);

  await script.call("disconnect", { deviceId });
  await control.configure({ scrcpy: "works" });
  await script.call("connect", { kind: "demo" });
  await expect.poll(stillOpen).toBe(1);
  await control.unplug();
  await expect.poll(stillOpen).toBe(0);
});
