import type { Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { audit } from "./support/accessibility.ts";
import { button, expect, test } from "./support/fixtures.ts";
import { missingProgram } from "./support/needs.ts";

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).press("Enter")]);
  return download.path();
}

test("the live view takes an input method, and cuts, copies and pastes", async ({
  page,
  context,
  connectDemo,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { control, pointOf } = await connectDemo({ transitionMs: 0 });
  const view = page.getByLabel("Phone screen");
  await expect(view).toHaveAttribute("aria-busy", "false");
  for (const label of ["Notes", "New note", "Title"]) {
    await expect.poll(() => control.locate(label)).not.toBeNull();
    const [{ x, y }, { width, height }] = [await pointOf(label), (await view.boundingBox())!];
    await view.click({ position: { x: (x * width) / 999, y: (y * height) / 999 } });
  }
  const expectText = (text: string) =>
    expect.poll(async () => (await control.state()).focusedText).toBe(text);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  await page.keyboard.type("Hi мир🎉 ");
  const devTools = await context.newCDPSession(page);
  await devTools.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
  const field = page.getByRole("textbox", { name: /^Type on/ });
  await expect(field).toHaveCSS("opacity", "1");
  await page.keyboard.press("Escape");
  await page.keyboard.insertText("你好");
  await expectText("Hi мир🎉 你好");

  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await page.keyboard.press("ControlOrMeta+a");
  await field.dispatchEvent("keydown", { key: "x", code: "KeyX", ctrlKey: true });
  await page.keyboard.press("ControlOrMeta+c");
  await expect.poll(clipboard).toBe("Hi мир🎉 你好");
  await expectText("Hi мир🎉 你好");
  for (const key of ["End", "Shift+ArrowLeft", "ControlOrMeta+x", "Home", "ControlOrMeta+v"])
    await page.keyboard.press(key);
  await expectText("好Hi мир🎉 你");
  await page.keyboard.press("Shift+Tab");
  await expect(field).not.toBeFocused();
});

test("a screenshot is a PNG, and a video outlasts a rotation and an unplug", async ({
  page,
  script,
  connectDemo,
}) => {
  test.skip(missingProgram("ffprobe") !== "", missingProgram("ffprobe"));
  const { control, deviceId } = await connectDemo();
  // An action ends only once the video shows the page, which the recording's first frame must have.
  const session = await script.openSession(deviceId, { tree: "off" });
  await session.act({ action: "open_app", app: "com.android.settings" });
  await session.close();
  expect(PNG.sync.read(readFileSync(await saved(page, "Take a screenshot")))).toMatchObject({
    width: 360,
    height: 800,
  });

  await button(page, "Take a video").press("Enter");
  await expect(page.getByRole("timer")).toBeVisible();
  await audit(page, "Recording a video");
  await control.rotate(1);
  await expect(page.getByLabel("Phone screen")).toHaveJSProperty("width", 800);
  await control.unplug();
  await expect(button(page, "Take a screenshot")).toBeDisabled();
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  const path = await saved(page, "End the video and save it");
  await expect(page.getByRole("timer")).toBeHidden();

  const facts = "stream=codec_name,width,height,color_primaries:format=duration";
  const probed = execFileSync("ffprobe", ["-v", "error", "-show_entries", facts, "-of", "json", path]);
  const { streams, format } = JSON.parse(probed.toString());
  expect(streams).toEqual([{ codec_name: "vp8", width: 360, height: 800, color_primaries: "bt709" }]);
  expect(Number(format.duration)).toBeGreaterThan(1);
  // Each frame becomes three pixels from top to bottom. The rotated picture leaves the top black.
  const scaled = ["-vf", "scale=1:3:flags=area", "-pix_fmt", "gray", "-f", "rawvideo", "-"];
  const grays = execFileSync("ffmpeg", ["-v", "error", "-xerror", "-i", path, ...scaled]);
  expect(grays[0]).toBeGreaterThan(150);
  expect(grays.at(-3)).toBeLessThan(30);
  expect(grays.at(-2)).toBeGreaterThan(80);
});
