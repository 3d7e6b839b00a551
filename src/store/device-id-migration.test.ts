import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { bridgedDeviceId } from "../core/bridge-address.ts";
import { migrateDeviceIds } from "./device-id-migration.ts";
import { Store } from "./store.ts";
import { dumpDatabase, loadDatabase, type DatabaseDump } from "./testing/database-dump.ts";
import { fixtureDatabase } from "./testing/fixtures.ts";

test("ids that hold a bridge's token become today's, before the first read, and only the bridge keeps it", async () => {
  const url = "wss://lab.example/adb?token=s3cret";
  const [released, deviceId] = [`adb_server:${url}#A`, bridgedDeviceId(url, "A")];
  const text = JSON.stringify(fixtureDatabase("database-2.json"))
    .replaceAll("demo:DEMO0001", released)
    .replaceAll(/"summary":"[^"]*"/g, `"summary":"No bridge answered at ${url}. Start it."`);
  const dump = JSON.parse(text) as DatabaseDump;
  const bridges = [{ kind: "adb_server", url, serials: ["A"] }];
  const preferences = dump.stores.preferences!;
  preferences.entries = [
    ...new Map([...preferences.entries, ["heldPhones", [released]], ["bridges", bridges]]),
  ];
  await loadDatabase(dump);

  const migration = migrateDeviceIds();
  const store = new Store();
  const sessions = await store.sessions();
  await migration;

  expect(sessions.flatMap(({ deviceIds }) => deviceIds)).toEqual(Array(4).fill(deviceId));
  expect(await store.steps(sessions[0]!.sessionId)).toMatchObject([{ deviceId }]);
  expect(await store.batches.all()).toMatchObject([{ deviceId }]);
  expect(await store.preference("heldPhones")).toEqual([deviceId]);
  expect(await store.preference("phoneIdentities")).toHaveProperty([deviceId]);
  expect(await store.preference("bridges")).toEqual(bridges);
  const after = JSON.stringify(await dumpDatabase());
  expect(after.match(/s3cret/g)).toHaveLength(1);
  expect(after.split(deviceId)).toHaveLength(JSON.stringify(dump).split(released).length);
});
