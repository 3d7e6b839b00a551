import { expect, test } from "./support/fixtures.ts";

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
