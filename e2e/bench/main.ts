// Measures the production build against the usual agent loop. docs/reference/benchmarks.md has each figure's method.
import { chromium, type Browser } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { launchOptions } from "../../scripts/browser.ts";
import { serveFolder } from "../support/static-server.ts";
import { measureDifference } from "./difference.ts";
import { measureEarlySettles } from "./early-settles.ts";
import { measureFirstScreen } from "./first-screen.ts";
import { measureHeap } from "./heap.ts";
import { measureHistory } from "./history.ts";
import { measureIdle } from "./idle.ts";
import { typicalPhone } from "./profile.ts";
import { measureReplay } from "./replay.ts";
import { Stage } from "./stage.ts";
import { measureSteps } from "./steps.ts";
import { describeFigures } from "./targets.ts";
import { measureUnicode } from "./unicode.ts";
import { measureWeight } from "./weight.ts";

type Figures = Record<string, number>;
type Part = (browser: Browser, appUrl: string) => Promise<Figures>;

const dist = process.env.TAPLINE_DIST ?? "dist";
const staged =
  (measure: (stage: Stage, browser: Browser) => Promise<Figures>): Part =>
  (browser, appUrl) =>
    Stage.using(browser, appUrl, (stage) => measure(stage, browser));

/** These have the machine to themselves, one after another. */
const timedParts: Record<string, Part> = {
  firstScreen: measureFirstScreen,
  idle: staged(measureIdle),
  difference: staged(measureDifference),
  steps: (browser, appUrl) =>
    Stage.using(browser, appUrl, (first) =>
      Stage.using(browser, appUrl, (second) => measureSteps(first, second)),
    ),
  unicode: staged(measureUnicode),
  replay: staged(measureReplay),
  async history(browser, appUrl) {
    const { with100Ms, with1000Ms, ratio } = await measureHistory(browser, appUrl);
    return { history100Ms: with100Ms, history1000Ms: with1000Ms, history1000Over100: ratio };
  },
};

/** These count things, so they run side by side. */
const countedParts: Record<string, Part> = {
  settling: staged(measureEarlySettles),
  heap: staged(measureHeap),
  async weight(browser) {
    const { entryGzipKb, readyGzipKb } = await measureWeight(browser, dist);
    return { entryGzipKb, readyGzipKb };
  },
};

const partNames = Object.keys({ ...timedParts, ...countedParts });
const usage = `Usage: npm run bench -- [--json FILE] [--only ${partNames.join(",")}]`;
const describe = (error: unknown): string => (error instanceof Error ? error.message : String(error));

async function readArguments(): Promise<{ json: string | undefined; chosen: string[] }> {
  const { values } = parseArgs({ options: { json: { type: "string" }, only: { type: "string" } } });
  const chosen = values.only?.split(",").map((name) => name.trim()) ?? partNames;
  const unknown = chosen.find((name) => !partNames.includes(name));
  if (unknown !== undefined) throw new Error(`There is no part "${unknown}".`);
  // npm runs a script in the project's folder, wherever it was called from.
  const json = values.json === undefined ? undefined : resolve(process.env.INIT_CWD ?? ".", values.json);
  // A file that cannot be written should fail now, and not in nine minutes.
  if (json !== undefined) await writeFile(json, "", { flag: "a" });
  return { json, chosen };
}

async function measure(chosen: string[]): Promise<{ figures: Figures; failures: string[]; browser: string }> {
  const [server, browser] = await Promise.all([serveFolder(dist), chromium.launch(launchOptions())]);
  const figures: Figures = {};
  const failures: string[] = [];
  const run = async ([name, part]: [string, Part]): Promise<void> => {
    if (!chosen.includes(name)) return;
    const startedAt = performance.now();
    try {
      for (const [key, value] of Object.entries(await part(browser, server.url)))
        figures[key] = Math.round(value * 100) / 100;
      console.error(`Measured ${name} in ${Math.round((performance.now() - startedAt) / 1000)} s.`);
    } catch (error) {
      failures.push(`${name} could not be measured: ${describe(error)}`);
    }
  };
  try {
    for (const part of Object.entries(timedParts)) await run(part);
    await Promise.all(Object.entries(countedParts).map(run));
    return { figures, failures, browser: browser.version() };
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

const { json, chosen } = await readArguments().catch((error: unknown) => {
  console.error(`${describe(error)}\n${usage}`);
  process.exit(2);
});
console.error("Measuring. All parts take about nine minutes; leave the machine idle.");
const { figures, failures, browser } = await measure(chosen);
console.log(describeFigures(figures));
if (json !== undefined) {
  const setting = { phone: typicalPhone, browser, processor: cpus()[0]?.model, cores: cpus().length };
  await writeFile(json, `${JSON.stringify({ ...figures, setting, failures }, null, 2)}\n`);
}
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
