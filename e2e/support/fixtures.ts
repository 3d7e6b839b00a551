import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import type { DemoControl } from "../../src/demo/control.ts";
import { reachDemoPhone, type DemoPhone } from "./demo-phone.ts";
import { scriptOn, type Script } from "./script.ts";
import { startStandInModel, type StandInModel } from "./stand-in-model.ts";
import { serveFolder } from "./static-server.ts";

export type ProfileChange = Parameters<DemoControl["configure"]>[0];

/** Software video at full size is slow, so only the tests that are about pixels use it. */
export const smallScreen = { width: 540, height: 1200 };

interface Fixtures {
  appUrl: string;
  model: StandInModel;
  script: Script;
  /** Connects a demo phone, set up as given before Tapline meets it. */
  connectDemo: (
    profile?: ProfileChange,
    rotation?: 1 | 3,
    number?: number,
  ) => Promise<DemoPhone & { deviceId: string }>;
}

/** Collects what the page's Content-Security-Policy refuses, in every tab and window. */
export function policyViolations(context: BrowserContext): string[] {
  const violations: string[] = [];
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) violations.push(message.text());
  });
  return violations;
}

/** For a test that opens the page itself. Any violation of the policy fails it. */
export const policedTest = base.extend({
  context: async ({ context }, use) => {
    const violations = policyViolations(context);
    await use(context);
    expect(violations).toEqual([]);
  },
});

/** Opens the production build. Any request beyond loopback, and any uncaught error, fails the test. */
export const test = policedTest.extend<Fixtures>({
  appUrl: async ({ browserName: _ }, use) => {
    const server = await serveFolder(process.env.TAPLINE_DIST ?? "dist");
    await use(server.url);
    await server.close();
  },
  page: async ({ page, context, appUrl }, use) => {
    const problems: string[] = [];
    await context.route(
      ({ protocol, hostname }) =>
        protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(hostname),
      (route) => {
        problems.push(`Request to ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on("pageerror", (error) => problems.push(`Uncaught: ${error.stack ?? error.message}`));
    await page.goto(appUrl);
    await use(page);
    expect(problems).toEqual([]);
  },
  model: async ({ browserName: _ }, use) => {
    const model = await startStandInModel();
    await use(model);
    await model.close();
  },
  script: ({ page }, use) => use(scriptOn(page)),
  connectDemo: ({ page, script }, use) =>
    use(async (profile = {}, rotation, number = 1) => {
      const { deviceId } = await script.call("connect", { kind: "demo", number });
      const phone = await reachDemoPhone(page, number);
      await script.call("disconnect", { deviceId });
      await phone.control.configure({ ...smallScreen, ...profile });
      if (rotation) await phone.control.rotate(rotation);
      await script.call("connect", { kind: "demo", number });
      return { ...phone, deviceId };
    }),
});

export { expect };

export const sessionStatus = (page: Page) => page.getByRole("status", { name: "Session status" });
export const steps = (page: Page) => page.getByRole("list", { name: "Steps" }).locator("> li");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
