import { appendFile, cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Browser, type Page } from "@playwright/test";
import { bundle } from "../phone-server/bundle.ts";
import { reachDemoPhone } from "../support/demo-phone.ts";
import { button, sessionStatus } from "../support/fixtures.ts";
import { startTask } from "../support/main-job.ts";
import { startStandInModel, type StandInModel } from "../support/stand-in-model.ts";
import { serveFolder } from "../support/static-server.ts";

export interface Weight {
  entryGzipKb: number;
  readyGzipKb: number;
  /** Heaviest first. */
  files: { name: string; gzipKb: number; firstScreen: boolean }[];
}

const patience = { timeout: 60_000 };

/**
 * Does a new user's first task on a USB phone, and weighs the scripts that the browser ran for it.
 * Each file is gzipped by itself at level 9, and a kB is 1000 bytes.
 */
export async function measureWeight(browser: Browser, dist: string): Promise<Weight> {
  const folder = await copyWithPhone(dist);
  const [server, model, context] = await Promise.all([
    serveFolder(folder),
    startStandInModel(),
    browser.newContext({ locale: "en-US", viewport: { width: 1280, height: 860 } }),
  ]);
  try {
    const page = await context.newPage();
    const firstScreen = await openFirstScreen(page, server.url);
    await doFirstTask(page, model);
    const files = await Promise.all(
      Array.from(await scriptsRun(page), async (url) => {
        const name = url.slice(server.url.length);
        const { length } = gzipSync(await readFile(join(dist, name)), { level: 9 });
        return { name, gzipKb: length / 1000, firstScreen: firstScreen.includes(url) };
      }),
    );
    const sum = (some: Weight["files"]): number =>
      Math.round(some.reduce((total, { gzipKb }) => total + gzipKb, 0) * 1000) / 1000;
    return {
      entryGzipKb: sum(files.filter((file) => file.firstScreen)),
      readyGzipKb: sum(files),
      files: files.sort((a, b) => b.gzipKb - a.gzipKb),
    };
  } finally {
    await context.close();
    await Promise.all([server.close(), model.close(), rm(folder, { recursive: true })]);
  }
}

/** A copy of the build whose engine finds a demo phone on USB. The files are weighed in the original. */
async function copyWithPhone(dist: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "tapline-weight-"));
  const [bus, phone] = await Promise.all([
    bundle("../bench/weight-bus.ts"),
    bundle("../support/twin-phone.ts"),
    cp(dist, folder, { recursive: true }),
  ]);
  const engines = (await readdir(join(folder, "assets"))).filter((name) => /^engine-.{8}\.js$/.test(name));
  expect(engines).toHaveLength(1);
  const engine = join(folder, "assets", engines[0]!);
  const script = await readFile(engine);
  await writeFile(engine, `{ const phoneSource = ${JSON.stringify(phone)};\n${bus}\n}`);
  await appendFile(engine, script);
  return folder;
}

/** Gives the scripts that the page had fetched when its first button appeared. */
async function openFirstScreen(page: Page, url: string): Promise<string[]> {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main button")) return;
      performance.mark("first-screen");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  await expect(button(page, "Connect a phone")).toBeVisible(patience);
  return page.evaluate(() => {
    const { startTime: drawnAt } = performance.getEntriesByName("first-screen")[0]!;
    const fetched = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    // A worker's script is listed here too, but the page does not wait for it.
    return fetched
      .filter(({ responseEnd, name }) => responseEnd <= drawnAt && !/\/engine-.{8}\.js$/.test(name))
      .map(({ name }) => name);
  });
}

async function doFirstTask(page: Page, model: StandInModel): Promise<void> {
  const { control, pointOf } = await reachDemoPhone(page);
  // The browser's chooser cannot be automated.
  await engineOf(page).evaluate("grantPhone()");
  await page.evaluate("navigator.usb.requestDevice = async () => ({}); undefined");
  await button(page, "Connect a phone").click();

  const title = "Buy oat milk";
  const moves = [
    () => ({ action: "open_app", app: "Notes" }),
    async () => ({ action: "tap", ...(await pointOf("New note")) }),
    async () => ({ action: "type", text: title, ...(await pointOf("Title")) }),
  ];
  model.answerWith(({ text }) => {
    const sent = text.match(/^\d+\. \{"action":"(open_app|tap|type)"(?!.*Not sent)/gm)?.length ?? 0;
    return moves[sent]?.() ?? { action: "finish", outcome: "completed", summary: "The note has its title." };
  });
  await startTask(page, model, `Start a note with the title “${title}”`);
  await expect(sessionStatus(page)).toHaveText("Completed", patience);

  // A task that took a short cut would weigh less than a real one.
  const touches = (await control.inputLog()).filter(({ type }) => type === "down");
  expect(touches.map(({ source }) => source)).toEqual(["scrcpy", "scrcpy"]);
  expect(model.requests.at(-1)?.text).toContain("Final check");
  expect(model.requests.at(-1)?.text).toContain("The field holds the text.");
}

const engineOf = (page: Page) => page.workers().find((worker) => worker.url().includes("/engine-"))!;

/** The page and the engine list what they fetched. What the service worker only stored is not among it. */
async function scriptsRun(page: Page): Promise<Set<string>> {
  const engine = engineOf(page);
  const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
  const serviceWorker = await page.evaluate(
    async () => (await navigator.serviceWorker.ready).active!.scriptURL,
  );
  const urls = [...(await page.evaluate(fetched)), ...(await engine.evaluate(fetched))];
  return new Set([...urls, engine.url(), serviceWorker].filter((url) => url.endsWith(".js")));
}
