// Makes the README's picture: the main job, done by the stand-in model on the demo phone.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.ts";
import { mainTask, startTask, turnOffWifiByColour } from "./support/main-job.ts";
import { startStandInModel } from "./support/stand-in-model.ts";
import { serveFolder } from "./support/static-server.ts";

const [site, model, browser] = await Promise.all([
  serveFolder(process.env.TAPLINE_DIST ?? "dist"),
  startStandInModel(),
  chromium.launch(launchOptions()),
]);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 1000 }, locale: "en-US" });
  await page.goto(site.url);
  await page.getByRole("button", { name: "Try the demo phone" }).click();
  await page.getByText("Live video").waitFor();
  turnOffWifiByColour(model);
  await startTask(page, model, mainTask);
  await page.getByRole("status", { name: "Session status" }).filter({ hasText: "Completed" }).waitFor();
  await page.evaluate(() => {
    for (const element of document.querySelectorAll("*")) element.scrollTop = 0;
  });
  await page.screenshot({ path: "docs/screenshot.png", animations: "disabled" });
} finally {
  await Promise.all([browser.close(), site.close(), model.close()]);
}
