import type { Browser } from "@playwright/test";
import { median } from "./statistics.ts";

const visits = 5;

/** The time from the start of a first visit until the page is drawn and its engine has answered a command. */
export async function measureFirstScreen(
  browser: Browser,
  appUrl: string,
): Promise<{ firstScreenMs: number }> {
  const times: number[] = [];
  for (let visit = 0; visit < visits; visit++) {
    const context = await browser.newContext();
    const page = await context.newPage();
    await page.goto(appUrl, { waitUntil: "commit" });
    await page.waitForFunction(() => "tapline" in window && document.querySelector("main button") !== null);
    times.push(
      await page.evaluate(async () => {
        await (Reflect.get(window, "tapline") as { call(name: string): Promise<unknown> }).call("devices");
        return performance.now();
      }),
    );
    await context.close();
  }
  return { firstScreenMs: Math.round(median(times)) };
}
