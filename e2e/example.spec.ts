import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { ensureBrowser } from "../scripts/browser.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({ serviceWorkers: "allow" });

test("the Playwright example turns off Wi-Fi on the demo phone", async ({ appUrl }) => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import", "tsx", "examples/turn-off-wifi.ts", appUrl],
    { env: { ...process.env, TAPLINE_CHROME: ensureBrowser() }, timeout: 100_000 },
  );
  expect(stdout).toContain("Tapped Wi-Fi: confirmed\nOutcome: completed");
});

test("without WebMCP the Agents page says so, and offers the skill and the types from its offline copy", async ({
  page,
  context,
  appUrl,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Document.prototype, "modelContext"));
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await context.setOffline(true);
  await page.goto(`${appUrl}#/agents`);
  await page.reload();
  await expect(page.getByText("This browser has no WebMCP")).toBeVisible();
  await expect(page.getByRole("switch", { name: "WebMCP tools" })).toBeDisabled();
  for (const name of ["SKILL.md", "tapline.d.ts"]) {
    const link = page.getByRole("link", { name });
    const text = await link.evaluate(async ({ href }: HTMLAnchorElement) => (await fetch(href)).text());
    expect(text).toBe(await readFile(name, "utf8"));
    await expect(link).toHaveAttribute("download", name);
  }
});
