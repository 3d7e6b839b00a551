import { expect, test } from "./support/lab.ts";

test("screenshots take over when scrcpy dies, and video returns by itself", async ({ script, lab }) => {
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

test("a frozen stream is noticed, and the step ends on the true screen", async ({ script, lab }) => {
  const { session, tap, control } = await lab();
  await tap("Counter");
  const before = session.observation.image.dataUrl;
  await control.configure({ scrcpy: "frozen" });
  expect(await tap("Add")).toMatchObject({ status: "unknown", messageKey: "verdict.notCompared" });
  expect(session.observation.image.dataUrl).not.toBe(before);
  await script.expectDevice({ capture: "screencap", captureError: { messageKey: "video.frozen" } });
});

test("the live view takes clicks on the fallback", async ({ page, connectDemo }) => {
  const phone = await connectDemo({ scrcpy: "crashesAtStart" });
  const view = page.getByLabel("Phone screen");
  await expect(view).toHaveJSProperty("height", 800);
  const [{ x, y }, { width, height }] = [await phone.pointOf("Settings"), (await view.boundingBox())!];
  await view.click({ position: { x: (x * width) / 999, y: (y * height) / 999 } });
  await expect
    .poll(async () => (await phone.control.state()).foreground.package)
    .toBe("com.android.settings");
});

test.describe("in a browser without H.264", () => {
  test("screenshots are used from the start", async ({ page, script, connectDemo }) => {
    await page.context().route("**/assets/engine-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `delete self.VideoDecoder;\n${await response.text()}` });
    });
    await page.reload();
    const { control } = await connectDemo();
    await script.expectDevice({ capture: "screencap", captureError: { messageKey: "browser.noH264" } });
    expect((await control.commandLog()).filter(([program]) => program === "app_process")).toEqual([]);
  });
});
