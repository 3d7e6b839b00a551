import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  // Each test encodes and decodes video in software, and keeps most of a core busy.
  workers: 2,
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
