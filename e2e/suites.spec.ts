import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { audit } from "./support/accessibility.ts";
import { button, expect, test } from "./support/fixtures.ts";
import { quickPhone } from "./support/quick-phone.ts";
import { dropFolder, writeFolder } from "./support/workspaces.ts";

const flow = (steps: string, header = "") => `appId: com.example.lab\n${header}---\n- launchApp\n${steps}\n`;

/** Of the middle of the report's video. A time past its end means its last frame. */
function brightnessAt(page: Page, seconds: number) {
  return page.locator("video").evaluate(async (video: HTMLVideoElement, time) => {
    const event = (name: string) => new Promise((resolve) => video.addEventListener(name, resolve));
    if (video.readyState === 0) await event("loadedmetadata");
    video.currentTime = time;
    await event("seeked");
    const context = new OffscreenCanvas(1, 1).getContext("2d")!;
    context.drawImage(video, 0, 0, 1, 1);
    const [, green, , alpha] = context.getImageData(0, 0, 1, 1).data;
    return alpha === 255 ? green : NaN;
  }, seconds);
}

async function exported(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await download.path(), "utf8");
}

/** As from another tab, so that the page stays on the report. */
function switchLanguage(page: Page, language: string) {
  return page.evaluate((choice) => {
    localStorage.setItem("tapline.language", choice);
    dispatchEvent(new StorageEvent("storage", { key: "tapline.language" }));
  }, language);
}

test("a suite with one failure gives a report, and the failure passes on a rerun", async ({
  page,
  connectDemo,
}) => {
  await connectDemo(quickPhone);
  const folder = test.info().outputPath("lab");
  const finds = (label: string) =>
    flow(`- extendedWaitUntil:\n    visible: ${label}\n    timeout: 500`, "name: <b>Find</b>\n");
  await writeFolder(folder, { "find.yaml": finds("${LABEL}s") });
  await page.evaluate(() => (location.hash = "#/flows"));
  await button(page, "Open the example").waitFor();
  await dropFolder(page, folder);
  await expect(page.getByText("is not a test phone")).toBeVisible();
  await button(page, "Add a value").click();
  await page.getByLabel("Name", { exact: true }).fill("LABEL");
  await page.getByLabel("Value", { exact: true }).fill("Counter");
  // The run reads the folder again, and so takes a flow that the page does not list yet.
  await writeFolder(folder, { "open.yaml": flow("- takeScreenshot: home") });
  await button(page, "Run suite").click();

  const status = page.getByRole("status", { name: "Status of the suite" });
  const rows = page.getByRole("list", { name: "Flows", exact: true }).locator("> li");
  await expect(status).toHaveText("Failed", { timeout: 60_000 });
  await expect(rows).toContainText([/^Failed<b>Find<\/b>/, /^Passedopen/]);
  await button(page, "find.yaml:5").click();
  await expect(page.getByRole("dialog").locator(".cm-activeLine")).toHaveText("- extendedWaitUntil:");
  await page.keyboard.press("Escape");
  await expect(page.locator("video")).toHaveJSProperty("ended", true);
  await expect(page.getByRole("log")).toContainText("onResume com.example.lab");
  // The video begins with a picture, not with black, and ends on the app's light page.
  expect(await brightnessAt(page, 0)).toBeGreaterThan(40);
  expect(await brightnessAt(page, 60)).toBeGreaterThan(200);
  await audit(page, "a suite's report");
  const html = await exported(page, "Export HTML");
  await switchLanguage(page, "zh");
  expect(await exported(page, "导出 HTML")).toMatch(/<html lang="zh-CN">.*失败.*最接近的元素/s);
  await switchLanguage(page, "en");

  await button(page, "Rerun failures").click();
  await writeFolder(folder, { "find.yaml": finds("${LABEL}") });
  await button(page, "Rerun").click();
  await expect(status).toHaveText("Passed", { timeout: 60_000 });
  await expect(rows.first()).toContainText("Passed on rerun");

  await page.goto("about:blank");
  await page.setContent(html);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Failed <b>Find</b>", "Passed open"]);
  expect(await brightnessAt(page, 60)).toBeGreaterThan(200);
});
