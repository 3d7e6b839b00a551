import { expect, test } from "@playwright/test";
import { measureWeight } from "./bench/weight.ts";

test("the first screen and a first task stay within their budgets of JavaScript", async ({ browser }) => {
  const { entryGzipKb, readyGzipKb, files } = await measureWeight(
    browser,
    process.env.TAPLINE_DIST ?? "dist",
  );
  const list = files.map(({ name, gzipKb }) => `${gzipKb} kB ${name}`).join("\n");
  expect(entryGzipKb, list).toBeLessThanOrEqual(60);
  expect(readyGzipKb, list).toBeLessThanOrEqual(170);
  // A script that escaped the count would pass both.
  for (const part of ["assets/index-", "assets/engine-", "service-worker.js"]) expect(list).toContain(part);
  expect(entryGzipKb).toBeGreaterThan(files.find(({ name }) => name.includes("index-"))!.gzipKb);
});
