import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test } from "vitest";
import { Store } from "../../store/store.ts";
import { Profiles } from "./profiles.ts";

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

const plain = {
  protocol: "chat",
  baseUrl: "https://a.example/v1",
  model: "m",
  dialect: "json",
  coordinates: "normalized",
  axisOrder: "xy",
} as const;
const keyed = {
  ...plain,
  apiKey: "Bearer sk-secret",
  headers: { "X-Title": "Tapline", "X-Gateway-Auth": "gw-secret" },
};
const untouched = { ...plain, headers: { "X-Title": "Tapline", "X-Gateway-Auth": "" } };
const withSecrets = { apiKey: "sk-secret", headers: keyed.headers };
const afterReload = () => new Profiles(new Store());

test("a key and a secret header last only until a reload, and are never listed", async () => {
  const profiles = afterReload();
  await profiles.save(keyed, { name: "a", remember: false });
  expect(await profiles.endpoint("a")).toMatchObject(withSecrets);
  expect(JSON.stringify(await profiles.list())).not.toContain("secret");
  expect(await afterReload().endpoint("a")).toEqual(untouched);
});

test("remembering can be turned on and off without typing the key again", async () => {
  const profiles = afterReload();
  await profiles.save(keyed, { name: "a", remember: false });
  await profiles.save(untouched, { name: "b", previousName: "a", remember: true });
  expect(await afterReload().list()).toMatchObject([{ name: "b", hasKey: true, remembered: true }]);
  expect(await afterReload().endpoint("b")).toMatchObject(withSecrets);

  await profiles.save(untouched, { name: "b", remember: false });
  expect(await profiles.endpoint("b")).toMatchObject(withSecrets);
  expect(await afterReload().list()).toMatchObject([{ hasKey: false, remembered: false }]);
});

test.each(["https://b.example/v1", "http://a.example/v1", "https://a.example:8443/v1"])(
  "a key does not follow its profile to %s",
  async (baseUrl) => {
    const profiles = afterReload();
    await profiles.save(keyed, { name: "a", remember: true });
    expect(JSON.stringify(await profiles.complete({ ...untouched, baseUrl }, "a"))).not.toContain("secret");
    await profiles.save({ ...untouched, baseUrl }, { name: "a", remember: true });
    expect(JSON.stringify(await profiles.endpoint("a"))).not.toContain("secret");
  },
);

test("deleting a profile deletes its key", async () => {
  const profiles = afterReload();
  await profiles.save(keyed, { name: "a", remember: true });
  await profiles.delete("a");
  await profiles.save(plain, { name: "a", remember: true });
  expect(await profiles.list()).toMatchObject([{ hasKey: false }]);
});

test("a rename onto another profile, and a key in the URL, are refused with nothing lost", async () => {
  const profiles = afterReload();
  for (const name of ["a", "b"]) await profiles.save(plain, { name, remember: false });
  await expect(profiles.save(plain, { name: "b", previousName: "a", remember: false })).rejects.toThrow(
    "Another saved model",
  );
  const inUrl = { ...plain, baseUrl: `${plain.baseUrl}?api-key=sk-secret` };
  await expect(profiles.save(inUrl, { name: "a", remember: false })).rejects.toThrow(
    "“api-key” looks like a key",
  );
  expect(await profiles.list()).toMatchObject([{ name: "a", ...plain }, { name: "b" }]);
  await expect(profiles.require(undefined)).rejects.toThrow("Name one: a, b");
});

test("a key in the extra body is kept as the API key is", async () => {
  const extraBody = { max_tokens: 9, api_key: "secret", auth: { user: "secret-2" } };
  const blanked = { max_tokens: 9, api_key: "", auth: { user: "" } };
  const profiles = afterReload();
  await profiles.save({ ...plain, extraBody }, { name: "a", remember: false });
  expect(await profiles.endpoint("a")).toMatchObject({ extraBody });
  expect(await profiles.list()).toMatchObject([{ extraBody: blanked }]);
  expect(await afterReload().endpoint("a")).toMatchObject({ extraBody: blanked });

  await profiles.save({ ...plain, extraBody: blanked }, { name: "a", remember: true });
  expect(await afterReload().endpoint("a")).toMatchObject({ extraBody });
  const moved = { ...plain, baseUrl: "https://b.example/v1", extraBody: blanked };
  expect(await profiles.complete(moved, "a")).toMatchObject({ extraBody: blanked });
});
