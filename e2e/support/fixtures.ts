import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import type { DemoControl } from "../../src/demo/control.ts";
import { reachDemoPhone, type DemoPhone } from "./demo-phone.ts";
import { scriptOn, type Script } from "./script.ts";
import { startStandInModel, type StandInModel } from "./stand-in-model.ts";
import { serveFolder } from "./static-server.ts";

export type ProfileChange = Parameters<DemoControl["configure"]>[0];

/** The phone's own delays are tested in simulated time. Here they would only be waited for. */
const quickPrograms = { commandDelaysMs: {}, treeReaderStartMs: 0, treeReadMs: 10, dumpIdleLimitMs: 1500 };

/** Software video costs in proportion to its pixels and frames, so most tests use few of both. */
export const smallScreen = { width: 360, height: 800, maxFps: 15, ...quickPrograms };

/** For the tests that are about what the engine sees in the video. */
export const detailedVideo = { width: 540, height: 1200, maxFps: 30 };

interface Fixtures {
  appUrl: string;
  /** By demo number: code that the server adds to the phone's worker, which runs it before its first message. */
  demoSetUps: Map<number, string>;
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
  // Filling the offline cache costs more than loading the page. The tests of it allow the service worker.
  serviceWorkers: "block",
  context: async ({ context }, use) => {
    const violations = policyViolations(context);
    await use(context);
    expect(violations).toEqual([]);
  },
});

/** Opens the production build. Any request beyond loopback, and any uncaught error, fails the test. */
export const test = policedTest.extend<Fixtures>({
  demoSetUps: ({ browserName: _ }, use) => use(new Map()),
  appUrl: async ({ demoSetUps }, use) => {
    const suffix = (path: string) => (path.includes("/demo-phone-") ? [...demoSetUps.values()].join("") : "");
    const server = await serveFolder(process.env.TAPLINE_DIST ?? "dist", { suffix });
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
  connectDemo: ({ page, script, demoSetUps }, use) =>
    use(async (change = {}, rotation, number = 1) => {
      const profile = { ...smallScreen, ...change };
      const setUpId = crypto.randomUUID();
      demoSetUps.set(
        number,
        `
        if (self.name === "DEMO000${number}") {
          self.demoPhone.configure(${JSON.stringify(profile)});
          ${rotation ? `self.demoPhone.rotate(${rotation});` : ""}
          self.setUpId = "${setUpId}";
        }`,
      );
      const { deviceId } = await script.call("connect", { kind: "demo", number });
      demoSetUps.delete(number);
      const phone = await reachDemoPhone(page, number);
      // A phone that was already running, or that came from the offline cache, has missed its set-up.
      if ((await phone.worker.evaluate(() => Reflect.get(self, "setUpId") as unknown)) !== setUpId) {
        await script.call("disconnect", { deviceId });
        await phone.control.configure(profile);
        if (rotation) await phone.control.rotate(rotation);
        await script.call("connect", { kind: "demo", number });
      }
      return { ...phone, deviceId };
    }),
});

export { expect };

export const sessionStatus = (page: Page) => page.getByRole("status", { name: "Session status" });
export const steps = (page: Page) => page.getByRole("list", { name: "Steps" }).locator("> li");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
