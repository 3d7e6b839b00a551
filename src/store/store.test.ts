import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { beforeEach, expect, test } from "vitest";
import type { SessionRecord, StepRecord } from "../core/records/records.ts";
import { Store } from "./store.ts";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

const session = (sessionId: string, startedAt: number) => ({ sessionId, startedAt }) as SessionRecord;
const step = (sessionId: string, index: number) => ({ sessionId, index, verdict: null }) as StepRecord;

test("another connection reads each session's own steps in order, with their pictures", async () => {
  const store = new Store();
  await Promise.all([store.saveSession(session("a", 1)), store.saveSession(session("ab", 2))]);
  for (const index of [10, 2, 1]) await store.saveStep(step("a", index), null);
  await store.saveStep(step("ab", 1), { observationId: "o", sessionId: "ab", image: new Blob(["jpeg"]) });

  const reopened = new Store();
  expect((await reopened.sessions()).map(({ sessionId }) => sessionId)).toEqual(["ab", "a"]);
  expect((await reopened.steps("a")).map(({ index }) => index)).toEqual([1, 2, 10]);
  expect(await (await reopened.screenshot("o"))?.text()).toBe("jpeg");
});

test("changes to one preference from two tabs both hold", async () => {
  const release = (id: string) => new Store().updatePreference("releasedPhones", (ids = []) => [...ids, id]);
  await Promise.all([release("one"), release("two")]);
  expect((await new Store().preference("releasedPhones"))?.toSorted()).toEqual(["one", "two"]);
});

test("a newer version can upgrade while this one is open, which then goes on", async () => {
  const store = new Store();
  await store.saveSession(session("a", 1));
  const newer = await openDB("tapline", 99);
  expect(await newer.count("sessions")).toBe(1);
  await store.saveSession(session("b", 2));
  expect([await newer.count("sessions"), (await store.sessions()).length]).toEqual([2, 2]);
});

test("a search pages through sessions that began in the same millisecond, each once", async () => {
  const store = new Store();
  for (const [id, startedAt] of Object.entries({ a: 1, b: 2, c: 2, d: 2, e: 3 }))
    await store.saveSession(session(id, startedAt));
  const notD = ({ sessionId }: SessionRecord) => sessionId !== "d";
  const first = await store.searchSessions(notD, 2);
  const second = await store.searchSessions(notD, 5, first.at(-1));
  expect([first, second].map((page) => page.map(({ sessionId }) => sessionId).join(""))).toEqual([
    "ec",
    "ba",
  ]);
});
