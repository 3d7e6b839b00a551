import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  // A test spends about a third of its time waiting, so three fill two cores.
  workers: 3,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 860 },
    locale: "en-US",
    // An animated spinner would keep the compositor busy for as long as a run lasts.
    contextOptions: { reducedMotion: "reduce" },
  },
});
