import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test } from "vitest";
import { maxLearnedLinks } from "../core/records/link.ts";
import { Store } from "./store.ts";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

const shape = (id: string) => ({ id, package: "a.b", template: null });
const own = (id: string) => ({ id, package: "a.b", template: `a://${id}` });

test("a rename replaces its own link and counts, and never another's", async () => {
  const { links } = new Store();
  for (const id of ["a", "b"]) await links.saveOwn(own(id), undefined);
  await links.count(shape("a"), { hijacked: 1 });
  expect(await links.saveOwn({ ...own("c"), id: "b" }, "a")).toBe(false);
  expect(await links.own()).toEqual([own("a"), own("b")]);
  expect(await links.saveOwn(own("c"), "a")).toBe(true);
  expect([await links.own(), await links.learned()]).toEqual([[own("b"), own("c")], []]);
});

test("a full store drops the least opened link, and keeps a hijacked one", async () => {
  const { links } = new Store();
  await links.count(shape("hijacked"), { hijacked: 1 });
  await links.count(shape("rare"), { verified: 2 });
  for (let index = 1; index < maxLearnedLinks; index++) await links.count(shape(`${index}`), { verified: 3 });
  const ids = (await links.learned()).map(({ id }) => id);
  expect([ids.length, ids.includes("hijacked"), ids.includes("rare")]).toEqual([
    maxLearnedLinks,
    true,
    false,
  ]);
});
