import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";
import type { BatchRecord, BatchRow } from "../core/records/batch.ts";
import type { RecordedInput } from "../core/records/recorded-input.ts";
import type { SessionRecord, StepRecord } from "../core/records/records.ts";
import { chooseStale, deleteSessions } from "./cleanup.ts";
import { pictureOwner } from "./flow-store.ts";
import { Store } from "./store.ts";

let store: Store;
beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  store = new Store();
});

const running =
  (...ids: string[]) =>
  () =>
    Promise.resolve(new Set(ids));
const stale = async (...ids: string[]) =>
  (await chooseStale(store, 100, running(...ids))).map(({ sessionId }) => sessionId).sort();

async function add(sessionId: string, endedAt: number | null, stepTimes: number[] = []) {
  await store.saveSession({ sessionId, startedAt: 1, endedAt } as SessionRecord);
  for (const [index, startedAt] of stepTimes.entries()) {
    const screenshot = { observationId: `${sessionId}:${index}`, sessionId, image: new Blob(["jpeg"]) };
    await store.saveStep({ sessionId, index: index + 1, startedAt } as StepRecord, screenshot, [
      {} as RecordedInput,
    ]);
  }
}

test("age counts from the end, or from the last step of an interrupted session", async () => {
  await add("ended", 100);
  await add("ended late", 101);
  await add("interrupted", null, [2, 3]);
  await add("never stepped", null);
  await add("resumed lately", null, [2, 101]);
  await add("running", null, [2]);
  expect(await stale("running")).toEqual(["ended", "interrupted", "never stepped"]);
});

test("sessions that began too late to be stale are not even read", async () => {
  for (const startedAt of [100, 101, 102])
    await store.saveSession({ sessionId: `at ${startedAt}`, startedAt, endedAt: startedAt } as SessionRecord);
  const getAll = vi.spyOn(IDBIndex.prototype, "getAll");
  expect(await stale()).toEqual(["at 100"]);
  expect(getAll.mock.results.flatMap(({ value }) => (value as IDBRequest<unknown[]>).result)).toHaveLength(1);
  getAll.mockRestore();
});

test("the rows of a batch keep their sessions until it is finished", async () => {
  for (const [batchId, pending] of Object.entries({ unfinished: 1, finished: 0 })) {
    await add(batchId, 2);
    const batch = { batchId, counts: { pending, running: 0, cancelled: 0 } } as BatchRecord;
    await store.batches.create(batch, [{ batchId, index: 1, sessionId: batchId } as BatchRow]);
  }
  expect(await stale()).toEqual(["finished"]);
});

test("a dry run counts exactly what a real one deletes, and nothing else goes", async () => {
  await add("a", 5, [2, 3]);
  await add("ab", 5, [2]);
  await add("resumed since", null, [2]);
  const flowPicture = { observationId: "copy", sessionId: pictureOwner("a"), image: new Blob(["jpeg"]) };
  await store.saveStep({ sessionId: "ab", index: 2 } as StepRecord, flowPicture);
  const erase = (dryRun: boolean) =>
    deleteSessions(store, ["a", "resumed since"], running("resumed since"), { dryRun });
  const left = async (sessionId: string) => [
    Number((await store.session(sessionId)) !== undefined),
    (await store.steps(sessionId)).length,
    (await store.marks(sessionId)).length,
    (await store.eraser.measure(sessionId)).screenshots,
  ];

  const report = { sessions: 1, sessionIds: ["a"], screenshots: 2, bytes: 8 };
  expect(await erase(true)).toEqual({ ...report, dryRun: true });
  expect(await left("a")).toEqual([1, 2, 2, 2]);
  expect(await erase(false)).toEqual({ ...report, dryRun: false });
  expect(await left("a")).toEqual([0, 0, 0, 0]);
  expect(await left("ab")).toEqual([1, 2, 1, 1]);
  expect(await left("resumed since")).toEqual([1, 1, 1, 1]);
  expect(await store.screenshot("copy")).toBeDefined();
});
