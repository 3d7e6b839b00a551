import { chromium, type Page } from "@playwright/test";
import { join } from "node:path";
import { launchOptions } from "../../scripts/browser.ts";

export type InBrowser = <Value>(
  profile: string,
  url: string,
  work: (page: Page) => Promise<Value>,
) => Promise<Value>;

/** Any file of the same origin will do, so long as it does not start the engine. */
export const plainPageOf = (appUrl: string): string => `${appUrl}third-party-notices.txt`;

/** Each call starts the browser afresh, on a profile in this folder. Other contexts keep their database in memory. */
export function profilesIn(folder: string): InBrowser {
  return async (profile, url, work) => {
    const context = await chromium.launchPersistentContext(join(folder, profile), {
      ...launchOptions(),
      locale: "en-US",
      downloadsPath: join(folder, "downloads"),
    });
    try {
      const page = context.pages()[0] ?? (await context.newPage());
      // tsx wraps each named function in this call, which a page lacks.
      await page.addInitScript("globalThis.__name = (value) => value");
      await page.goto(url);
      return await work(page);
    } finally {
      await context.close();
    }
  };
}
