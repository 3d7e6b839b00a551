import { expect } from "@playwright/test";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadDatabase } from "../../../src/store/testing/database-dump.ts";
import { button } from "../../support/fixtures.ts";
import { scriptOn } from "../../support/script.ts";
import { databaseWithOneTask } from "../history.ts";
import { addLongSessions, fingerprint } from "../long-sessions.ts";
import type { Bench, Figures } from "../part.ts";
import { plainPageOf, profilesIn } from "../profiles-on-disk.ts";
import { timeCopy } from "./floors.ts";
import * as onPage from "./on-the-page.ts";
import { dataRowNames, type DataRow } from "./rows.ts";

/** One long session, and short ones beside it. */
const usual = { sessionSteps: 20, otherSessions: 20, stepsOfEach: 5, flowSteps: 20 };
const pictureBytes = 70_000;

/** Times what people do with their stored data, at the usual size and at ten times it. */
export async function measureData(bench: Bench): Promise<Figures> {
  if (!dataRowNames.some(bench.choice.hasRow)) return {};
  for (const scale of [1, 10]) {
    const folder = await mkdtemp(join(tmpdir(), "tapline-data-"));
    await measureAtScale(bench, scale, folder).finally(() => rm(folder, { recursive: true, force: true }));
  }
  return {};
}

async function measureAtScale(
  { appUrl, choice, findings }: Bench,
  scale: number,
  folder: string,
): Promise<void> {
  const inBrowser = profilesIn(folder);
  const plainPage = plainPageOf(appUrl);
  const [sessionZip, backupZip] = [join(folder, "session.zip"), join(folder, "backup.zip")];
  const [stepCount, flowSteps] = [usual.sessionSteps * scale, usual.flowSteps * scale];
  const keep = (name: DataRow["name"], size: string, ms: number, floor?: number): void => {
    if (!choice.hasRow(name)) return;
    const floorMs = floor === undefined ? null : Math.round(floor);
    findings.data.push({
      name,
      scale,
      size,
      ms: Math.round(ms),
      floorMs,
      gapMs: Math.round(ms) - (floorMs ?? 0),
    });
    findings.data.sort((a, b) => b.gapMs - a.gapMs);
  };

  const { sessionId, stored, one, all } = await inBrowser("source", plainPage, async (page) => {
    await page.evaluate(loadDatabase, databaseWithOneTask());
    const others = { steps: usual.otherSessions * usual.stepsOfEach * scale, perSession: usual.stepsOfEach };
    await page.evaluate(addLongSessions, { ...others, pictureBytes });
    const sessionId = await page.evaluate(addLongSessions, {
      steps: stepCount,
      perSession: stepCount,
      pictureBytes,
    });
    return {
      sessionId,
      stored: await page.evaluate(fingerprint),
      one: await page.evaluate(timeCopy, sessionId),
      all: await page.evaluate(timeCopy, null),
    };
  });
  const session = `${stepCount} steps`;
  const history = `${stored.sessions} sessions, ${stored.steps} steps`;

  await inBrowser("source", `${appUrl}#/phones`, async (page) => {
    await scriptOn(page).call("list_sessions", { limit: 1 });
    keep("listHistory", history, await onPage.timeListing(page));
    keep("searchHistory", history, await onPage.timeSearch(page));
    keep("openSession", session, await onPage.timeOpening(page, sessionId, stepCount));
    await button(page, "Export").click();
    keep("exportSession", session, await onPage.timeDownload(page, "ZIP", sessionZip), one.readMs);
    keep(
      "exportReport",
      session,
      await onPage.timeReport(page, join(folder, "report.html"), stepCount),
      one.readMs,
    );
    await page.keyboard.press("Escape");
    await onPage.goTo(page, "settings/data");
    if (choice.hasRow("backup") || choice.hasRow("restore"))
      keep("backup", history, await onPage.timeDownload(page, "Back up", backupZip), all.readMs);
  });

  await inBrowser("importer", `${appUrl}#/history`, async (page) => {
    keep("importSession", session, await onPage.timeSessionImport(page, sessionZip), one.writeMs);
    expect(await page.evaluate(fingerprint)).toMatchObject({
      sessions: 1,
      steps: stepCount,
      screenshots: stepCount,
    });
    const yaml = Array.from({ length: flowSteps }, (_, index) => `- tapOn: Row ${index + 1}\n`).join("");
    keep("importFlow", `${flowSteps} steps`, await onPage.timeFlowImport(page, yaml, flowSteps));
    const exported = join(folder, "flow.yaml");
    keep("exportFlow", `${flowSteps} steps`, await onPage.timeDownload(page, "Export", exported));
    expect(await readFile(exported, "utf8")).toContain(yaml);
  });

  // A backup has worked only if all of it comes back.
  if (!choice.hasRow("backup") && !choice.hasRow("restore")) return;
  await inBrowser("restorer", `${appUrl}#/settings/data`, async (page) => {
    keep("restore", history, await onPage.timeRestore(page, backupZip), all.writeMs);
    expect(await page.evaluate(fingerprint)).toEqual(stored);
  });
}
