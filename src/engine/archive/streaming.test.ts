import { randomBytes } from "node:crypto";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { isPartlyRestored } from "../../core/records/archive.ts";
import { nothing, pageSize } from "../../store/bulk-store.ts";
import type { Store } from "../../store/store.ts";
import { exportBackup, exportSession } from "./export.ts";
import { pack } from "./pack.ts";
import { checkBackup, importSession, restoreBackup } from "./restore.ts";
import { emptyStore, filledStore, mark, now, restore, sessionId } from "./testing/stores.ts";

const stepCount = 3 * pageSize;
const pictureBytes = 40_000;
let source: Store;
let backup: Blob;

/** One short session, then a long one. */
const longId = "33333333-3333-4333-8333-333333333333";
beforeAll(async () => {
  source = (await filledStore()).store;
  const [session, [step]] = [(await source.session(sessionId))!, await source.steps(sessionId)];
  await source.saveSession({
    ...session,
    sessionId: longId,
    startedAt: session.startedAt + 1,
    outcome: "completed",
  });
  for (let index = 1; index <= stepCount; index++) {
    const image = new Blob([randomBytes(pictureBytes)], { type: "image/jpeg" });
    const picture = { observationId: `long-${index}`, sessionId: longId, image };
    await source.saveStep({ ...step!, sessionId: longId, index }, picture, [mark]);
  }
  backup = (await exportBackup(source, now, true)).file;
}, 60_000);

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Refuses the step with this index once, as a full disk refuses a transaction. */
function failAtStep(index: number) {
  const put = Reflect.get(IDBObjectStore.prototype, "put");
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    if (this.name !== "steps" || value.index !== index) return put.call(this, value, key);
    spy.mockRestore();
    const request = put.call(this, value, key);
    request.addEventListener("success", () => this.transaction.abort());
    return request;
  });
}

async function expectWhole(store: Store) {
  expect(await store.session(longId)).toMatchObject({ outcome: "completed", error: null });
  expect(await store.steps(longId)).toEqual(await source.steps(longId));
  expect(await store.marks(longId)).toHaveLength(stepCount);
  for (const id of ["long-1", `long-${stepCount}`])
    expect(await (await store.screenshot(id))!.arrayBuffer()).toEqual(
      await (await source.screenshot(id))!.arrayBuffer(),
    );
  expect(await store.bulk.screenshotsOf(longId)).toHaveLength(stepCount);
}

test("a backup never takes more than a page of screenshots from the database ahead of what it has written", async () => {
  let [taken, written, lead] = [0, 0, 0];
  const { bulk } = source;
  const read = bulk.session.bind(bulk);
  vi.spyOn(bulk, "session").mockImplementation(async function* (id) {
    for await (const page of read(id)) {
      lead = Math.max(lead, (taken += page.screenshots.length) - written / pictureBytes);
      yield page;
    }
  });
  vi.stubGlobal(
    "Response",
    class extends Response {
      constructor(body: ReadableStream<Uint8Array>, init: ResponseInit) {
        const counter = new TransformStream<Uint8Array>({
          transform: (chunk, next) => next.enqueue(((written += chunk.length), chunk)),
        });
        super(body.pipeThrough(counter), init);
      }
    },
  );
  await exportBackup(source, now, true);
  expect(taken).toBe(stepCount + 1);
  expect(lead).toBeLessThan(1.2 * pageSize);
}, 30_000);

test("a restore reads the file in small pieces, and stores a page at a time, as slices of the file", async () => {
  const reads = (["arrayBuffer", "stream", "text"] as const).map((name) => vi.spyOn(Blob.prototype, name));
  const slices = vi.spyOn(backup, "slice");
  const store = await emptyStore();
  const writes = vi.spyOn(store.bulk, "addHistory");
  expect(await restore(backup, true, store)).toMatchObject({
    added: await source.bulk.counts(),
    stopped: null,
  });

  const sizes = reads.flatMap((spy) => (spy.mock.contexts as Blob[]).map(({ size }) => size));
  expect(Math.max(...sizes)).toBeLessThan(backup.size / 10);
  const stored = writes.mock.calls.map(([{ screenshots }]) => screenshots.map(({ image }) => image));
  expect(Math.max(...stored.map(({ length }) => length))).toBeLessThan(2 * pageSize);
  const sliced = new Set(slices.mock.results.map(({ value }) => value as Blob));
  expect(stored.flat().filter((image) => !sliced.has(image))).toEqual([]);
  await expectWhole(store);
}, 30_000);

test("a restore that fails half way says so, marks the session that it cut, and is completed by the next", async () => {
  const store = await emptyStore();
  failAtStep(stepCount);
  expect(await restore(backup, true, store)).toMatchObject({
    added: { sessions: 1, flows: 1 },
    stopped: { sessionsLeft: 1, error: { code: "storage_failed" } },
  });
  const cut = (await store.session(longId))!;
  expect([isPartlyRestored(cut), cut.outcome, (await store.steps(longId)).length]).toEqual([
    true,
    "unknown",
    2 * pageSize,
  ]);
  expect(await restore(backup, true, store)).toMatchObject({ added: { sessions: 1 }, stopped: null });
  await expectWhole(store);
}, 30_000);

test("a session that is deleted while it is restored stays deleted, with nothing left behind", async () => {
  const store = await emptyStore();
  let erased: Promise<unknown> | undefined;
  await restoreBackup(
    await checkBackup(backup, store),
    true,
    store,
    now,
    () => void (erased ??= store.eraser.erase(longId)),
  );
  expect([
    await store.session(longId),
    await store.steps(longId),
    await store.bulk.screenshotsOf(longId),
  ]).toEqual([undefined, [], []]);
}, 30_000);

test("a long session is imported whole, also after a failure", async () => {
  const { file } = await exportSession(longId, source, now);
  const store = await emptyStore();
  failAtStep(stepCount);
  await expect(importSession(file, store, now)).rejects.toMatchObject({ key: "archive.partial" });
  expect(await importSession(file, store, now)).toEqual({ sessionId: longId, wasThere: false });
  await expectWhole(store);
}, 30_000);

test("a screenshot that the browser has lost is counted, and does not stop the backup", async () => {
  const image = Object.assign(new Blob(), { arrayBuffer: () => Promise.reject(new Error("Not found")) });
  const screenshots = [{ observationId: "o", sessionId, image }];
  const { file, unreadable } = await pack({ kind: "backup", createdAt: now }, [{ ...nothing, screenshots }]);
  expect([unreadable, (await checkBackup(file, await emptyStore())).preview.counts.screenshots]).toEqual([
    1, 0,
  ]);
});

test("when the browser has no room for the file, the backup says so", async () => {
  vi.spyOn(Response.prototype, "blob").mockRejectedValue(new TypeError("Failed to fetch"));
  await expect(exportBackup(source, now, true)).rejects.toMatchObject({ key: "archive.noRoom" });
});
