// Measures a large backup and its restore through the page, on Linux. See docs/reference/benchmarks.md.
import { expect, type BrowserContext, type Page } from "@playwright/test";
import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { loadDatabase } from "../../src/store/testing/database-dump.ts";
import { fixtureDatabase } from "../../src/store/testing/fixtures.ts";
import { button } from "../support/fixtures.ts";
import { serveFolder } from "../support/static-server.ts";
import { addLongSessions, fingerprint } from "./long-sessions.ts";
import { plainPageOf, profilesIn } from "./profiles-on-disk.ts";

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "20000" },
    "per-session": { type: "string", default: "50" },
  },
});
const plan = { steps: Number(values.steps), perSession: Number(values["per-session"]), pictureBytes: 70_000 };
const limitMb = 500;
const timeout = 3_600_000;

const folder = await mkdtemp(join(tmpdir(), "tapline-backup-"));
const site = await serveFolder(process.env.TAPLINE_DIST ?? "dist");
const plainPage = plainPageOf(site.url);
const inBrowser = profilesIn(folder);

/** The proportional set size of all the browser's processes, which counts a shared page once. */
async function memoryMb(context: BrowserContext): Promise<number> {
  const cdp = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
  await cdp.detach();
  const sizes = await Promise.all(
    processInfo.map(async ({ id }) => {
      // A process may have ended since it was listed.
      const rollup = await readFile(`/proc/${id}/smaps_rollup`, "utf8").catch(() => "Pss: 0");
      return Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1]) * 1024;
    }),
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

async function measure(name: string, page: Page, work: () => Promise<void>): Promise<void> {
  await button(page, "Back up").waitFor();
  await sleep(5000);
  const idle = await memoryMb(page.context());
  const start = performance.now();
  const done = work().then(() => true);
  let peak = idle;
  while (!(await Promise.race([done, sleep(250, false)])))
    peak = Math.max(peak, await memoryMb(page.context()));
  const seconds = (performance.now() - start) / 1000;
  console.log(
    `${name}: ${seconds.toFixed(0)} s, ${(peak - idle).toFixed(0)} MB above an idle ${idle.toFixed(0)} MB`,
  );
  if (!(idle > 0 && peak - idle < limitMb)) process.exitCode = 1;
}

try {
  const stored = await inBrowser("source", plainPage, async (page) => {
    await page.evaluate(loadDatabase, fixtureDatabase("database-2.json"));
    await page.evaluate(addLongSessions, plan);
    return page.evaluate(fingerprint);
  });
  console.log("Stored:", stored);

  const settings = `${site.url}#/settings/data`;
  const zip = join(folder, "backup.zip");
  await inBrowser("source", settings, (page) =>
    measure("Backup", page, async () => {
      const download = page.waitForEvent("download", { timeout });
      await button(page, "Back up").click();
      await (await download).saveAs(zip);
    }),
  );
  console.log(`The file has ${((await stat(zip)).size / 1e6).toFixed(0)} MB.`);
  await rm(join(folder, "source"), { recursive: true });

  await inBrowser("target", settings, (page) =>
    measure("Restore", page, async () => {
      await page.getByLabel("Backup file").setInputFiles(zip);
      await page.getByLabel("I made this backup myself").check({ timeout });
      await button(page, "Restore").click();
      await page.getByText("Restored. This was added:").waitFor({ timeout });
    }),
  );
  // The restored screenshots must not depend on the file.
  await rm(zip);
  expect(await inBrowser("target", plainPage, (page) => page.evaluate(fingerprint))).toEqual(stored);
  console.log("All of it came back.");
} finally {
  await site.close();
  await rm(folder, { recursive: true, force: true });
}
