import { expect, type Page } from "@playwright/test";
import type { ServedPhone } from "../../phone-server/serve.ts";
import { scriptOn } from "../../support/script.ts";
import type { Column } from "../profile.ts";
import { proveReader } from "../prove-reader.ts";
import type { Contender } from "./contender.ts";

interface Setting {
  page: Page;
  phone: ServedPhone;
  bridgeUrl: string;
  /** Without one, the page has the tree switched off. */
  column?: Column;
}

/** Tapline as a script meets it. The times include the way from Node to the page and back. */
export function taplineContender(name: string, { page, phone, bridgeUrl, column }: Setting): Contender {
  const script = scriptOn(page);
  let deviceId: string;
  let session: Awaited<ReturnType<typeof script.openSession>>;
  return {
    name,
    async attach() {
      if (column) await phone.control("configure", column.phone);
      ({ deviceId } = await script.call("connect", { kind: "bridge", url: bridgeUrl }));
      await script.expectDevice({ state: "online", capture: "video" });
      if (column) await proveReader(script, deviceId, column.phone);
      session = await script.openSession(deviceId);
      // The reader starts with the session, as Midscene's scrcpy does with its connection.
      if (column) await session.observe({ elements: true });
    },
    async attempt({ x, y }) {
      const start = performance.now();
      const { image, screen } = await session.observe();
      const seen = performance.now();
      await session.act({
        action: "tap",
        x: Math.round((999 * x) / (screen.width - 1)),
        y: Math.round((999 * y) / (screen.height - 1)),
      });
      return {
        before: image.dataUrl,
        after: session.observation.image.dataUrl,
        screenshotMs: seen - start,
        tapAndScreenshotMs: performance.now() - seen,
      };
    },
    async detach() {
      await session.close();
      await script.call("disconnect", { deviceId });
    },
  };
}

/** On the Settings page, as the person would: a script that switches it off is asked about every tap. */
export async function switchTreeOff(page: Page): Promise<void> {
  const home = page.url();
  await page.goto(`${home}#/settings/screen`);
  await page.getByRole("radiogroup", { name: "UI tree" }).getByRole("radio", { name: /^Off/ }).check();
  await page.getByRole("radio", { name: "Let most pass unasked" }).check();
  await expect
    .poll(() => scriptOn(page).call("settings", {}))
    .toMatchObject({ tree: "off", uncheckedTargets: "allow" });
  await page.goto(home);
}
