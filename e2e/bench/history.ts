import type { Browser, Page } from "@playwright/test";
import type { RecordedInputs } from "../../src/core/records/recorded-input.ts";
import type { ScreenshotRecord, SessionRecord, StepRecord } from "../../src/core/records/records.ts";
import { loadDatabase, type DatabaseDump } from "../../src/store/testing/database-dump.ts";
import { fixtureDatabase, recordsIn } from "../../src/store/testing/fixtures.ts";
import { plainPageOf } from "./profiles-on-disk.ts";
import { median } from "./statistics.ts";

const openings = 9;

/** From a click on History until its first page of rows is painted. */
export async function measureHistory(
  browser: Browser,
  appUrl: string,
): Promise<{ with100Ms: number; with1000Ms: number; ratio: number }> {
  const [few, many] = [
    await browser.newPage({ locale: "en-US" }),
    await browser.newPage({ locale: "en-US" }),
  ];
  try {
    await Promise.all([openWithSessions(few, appUrl, 100), openWithSessions(many, appUrl, 1000)]);
    const [fewTimes, manyTimes]: [number[], number[]] = [[], []];
    for (let left = openings; left > 0; left--) {
      fewTimes.push(await timeOpening(few));
      manyTimes.push(await timeOpening(many));
    }
    // Retention has had its turn by now.
    for (const [page, count] of [
      [few, 100],
      [many, 1000],
    ] as const)
      if ((await page.evaluate(countSessions)) !== count) throw new Error("Some sessions were pruned.");
    const [with100Ms, with1000Ms] = [median(fewTimes), median(manyTimes)];
    return { with100Ms, with1000Ms, ratio: with1000Ms / with100Ms };
  } finally {
    await Promise.all([few.close(), many.close()]);
  }
}

/** It holds only a five-step task that was really run, with its marks and screenshots. */
export function databaseWithOneTask(): DatabaseDump {
  const dump = fixtureDatabase("database-2.json");
  const original = recordsIn<SessionRecord>(dump, "sessions").find(
    ({ objective }) => objective === "Write a note",
  );
  if (!original) throw new Error("The fixture has lost the session that is copied.");
  const { sessionId } = original;
  for (const store of Object.values(dump.stores))
    store.entries = store.entries.filter(
      ([, value]) => (value as { sessionId?: string }).sessionId === sessionId,
    );
  return dump;
}

async function openWithSessions(page: Page, appUrl: string, count: number): Promise<void> {
  await page.goto(plainPageOf(appUrl));
  // tsx wraps each named function in this call, which a page lacks.
  await page.evaluate("globalThis.__name = (value) => value");
  await page.evaluate(loadDatabase, databaseWithOneTask());
  await page.evaluate(multiplySession, count);
  await page.goto(`${appUrl}#/phones`);
  // The first opening also loads History's code, so it is not counted.
  await timeOpening(page);
}

/** Runs in the page. The copies began a minute apart, the last just now, so retention keeps them all. */
async function multiplySession(count: number): Promise<void> {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("tapline"));
  const names = ["sessions", "steps", "marks", "screenshots"];
  const transaction = database.transaction(names, "readwrite");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new Error(transaction.error?.message));
  });
  const take = async <Value>(name: string) => {
    const values = await done<Value[]>(transaction.objectStore(name).getAll());
    transaction.objectStore(name).clear();
    return values;
  };
  const session = (await take<SessionRecord>("sessions"))[0]!;
  const steps = await take<StepRecord>("steps");
  const marks = await take<RecordedInputs>("marks");
  const screenshots = await take<ScreenshotRecord>("screenshots");

  for (let copy = 1; copy <= count; copy++) {
    const sessionId = crypto.randomUUID();
    const add = (name: string, record: object) => transaction.objectStore(name).add({ ...record, sessionId });
    const own = <Seen extends { observationId: string }>(seen: Seen): Seen => ({
      ...seen,
      observationId: `${seen.observationId}-${copy}`,
    });
    const shift = Date.now() - copy * 60_000 - session.startedAt;
    add("sessions", {
      ...session,
      objective: `${session.objective} ${copy}`,
      startedAt: session.startedAt + shift,
      endedAt: session.endedAt! + shift,
    });
    for (const { before, after, startedAt, ...step } of steps)
      add("steps", {
        ...step,
        before: own(before),
        after: after && own(after),
        startedAt: startedAt + shift,
      });
    for (const record of marks) add("marks", record);
    for (const screenshot of screenshots) add("screenshots", own(screenshot));
  }
  await ended;
  database.close();
}

/** Runs in the page. */
async function countSessions(): Promise<number> {
  const opening = indexedDB.open("tapline");
  await new Promise((opened) => (opening.onsuccess = opened));
  const counting = opening.result.transaction("sessions").objectStore("sessions").count();
  await new Promise((counted) => (counting.onsuccess = counted));
  opening.result.close();
  return counting.result;
}

async function timeOpening(page: Page): Promise<number> {
  const link = (name: string) => page.getByRole("navigation").getByRole("link", { name, exact: true });
  await link("Phones").click();
  await page.getByRole("heading", { name: "Phones", level: 1 }).waitFor();
  return link("History").evaluate(
    (history: HTMLElement) =>
      new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error("History showed no rows in 10 s.")), 10_000);
        const start = performance.now();
        new MutationObserver((_, observer) => {
          if (!document.querySelector(".history-page .session-row")) return;
          observer.disconnect();
          // A task that is queued from a frame's callback runs once that frame is painted.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        }).observe(document.body, { childList: true, subtree: true });
        history.click();
      }),
  );
}
