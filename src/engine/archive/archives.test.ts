import "fake-indexeddb/auto";
import { createHash, randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { IDBFactory } from "fake-indexeddb";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { after, bench } from "../../agent/testing/bench.ts";
import { maxArchiveBytes } from "../../core/archive.ts";
import type { FlowRecord } from "../../core/flow-records.ts";
import type { Mark } from "../../core/mark.ts";
import { nothing } from "../../store/bulk-store.ts";
import { chooseStale } from "../../store/cleanup.ts";
import { Store } from "../../store/store.ts";
import { exportBackup, exportSession, importSession, previewBackup, restoreBackup } from "./archives.ts";
import { pack, unpack } from "./zip.ts";

const sessionId = "11111111-1111-4111-8111-111111111111";
const flowId = "22222222-2222-4222-8222-222222222222";
const now = 1_800_000_000_000;
const place = { package: "a.app", activity: "Main", glance: Uint8Array.of(0, 128, 255) };
const screen = { width: 1080, height: 2400 };
const target = {
  at: { x: 1, y: 2 },
  selector: { text: "Pay" },
  patch: null,
  control: { label: "Harmless", bounds: null },
  checked: null,
};
const mark: Mark = {
  part: 0,
  kind: "touch",
  classes: [],
  before: { ...place, screen },
  after: { ...place, changed: true },
  target,
  field: null,
};

const flow: FlowRecord = {
  flowId,
  name: "Pay rent",
  source: "name: Pay rent\n---\n- tapOn: Pay\n",
  recordings: [
    {
      key: "k",
      classes: [],
      target,
      before: { package: "a.app", activity: "Main", screen },
      leadsTo: [],
      changed: true,
      pictures: { before: `flow:${flowId}:o`, after: null },
    },
  ],
  grants: { classes: ["send"], permissions: [] },
  origin: "recorded",
  revision: 1,
  updatedAt: 1,
};

async function emptyStore() {
  globalThis.indexedDB = new IDBFactory();
  const store = new Store();
  await store.settings();
  return store;
}

/** With a session that the real pipeline recorded, and that has not ended. */
async function filledStore() {
  vi.useFakeTimers();
  const { session } = bench();
  const { observationId } = (await after(session.observe())).facts;
  await after(session.act({ observationId, action: { action: "tap", x: 130, y: 160 } }));
  vi.useRealTimers();
  const store = await emptyStore();
  await store.saveSession({ ...session.record, sessionId, objective: "<b>支付</b>" });
  await store.saveStep(
    { ...session.logbook.steps[0]!, sessionId },
    { observationId, sessionId, image: new Blob(["jpeg"]) },
    [mark],
  );
  await store.flows.put(flow, [
    { observationId: `flow:${flowId}:o`, sessionId: `flow:${flowId}`, image: new Blob(["own"]) },
  ]);
  const profile = {
    name: "m",
    protocol: "chat",
    baseUrl: "https://api.example/v1",
    model: "m",
    dialect: "json",
    coordinates: "normalized",
    axisOrder: "xy",
  } as const;
  await store.replaceProfile("m", {
    profile,
    secrets: { name: "m", origin: "https://api.example", apiKey: "sk-very-secret", headers: {} },
  });
  await store.updatePreference("settings", () => ({ tree: "off" }));
  await store.updatePreference("bridges", () => [
    { kind: "bridge", url: "ws://127.0.0.1:5556/", serials: [] },
  ]);
  await store.updatePreference("offersTools", () => true);
  return { store, observationId };
}

const entriesOf = async (file: Blob) => unzipSync(new Uint8Array(await file.arrayBuffer()));
const zipOf = (entries: Record<string, Uint8Array>) => new Blob([zipSync(entries)]);

test("a session comes back whole, as a record that cannot be resumed, is not pruned at once and vouches for nothing", async () => {
  const { store, observationId } = await filledStore();
  const { file } = await exportSession(sessionId, store, now);
  const steps = await store.steps(sessionId);
  const other = await emptyStore();
  const inFolder = zipOf(
    Object.fromEntries(Object.entries(await entriesOf(file)).map(([name, bytes]) => [`copy/${name}`, bytes])),
  );
  expect(await importSession(inFolder, other, now)).toEqual({ sessionId, wasThere: false });
  expect(await importSession(file, other, now)).toEqual({ sessionId, wasThere: true });

  expect(await other.session(sessionId)).toMatchObject({ objective: "<b>支付</b>", outcome: "unknown" });
  expect(await other.steps(sessionId)).toEqual(steps);
  expect(await (await other.screenshot(observationId))?.text()).toBe("jpeg");
  expect((await other.marks(sessionId))[0]?.marks).toEqual([
    { ...mark, target: { ...target, control: null } },
  ]);
  expect(await chooseStale(other, now - 1, () => Promise.resolve(new Set()))).toEqual([]);
});

test("an exported session holds no more of a bridge's address than its host", async () => {
  const { store } = await filledStore();
  const deviceIds = ["bridge:wss://lab.example/?token=s3cret", "adb_server:wss://me:s3cret@lab.example/#A"];
  const phoneNames = Object.fromEntries(deviceIds.map((deviceId, at) => [deviceId, `Phone ${at}`]));
  await store.saveSession({ ...(await store.session(sessionId))!, deviceIds, phoneNames });
  await store.saveStep({ ...(await store.steps(sessionId))[0]!, deviceId: deviceIds[1]! }, null);
  const { file } = await exportSession(sessionId, store, now);
  expect(strFromU8((await entriesOf(file))["records.json"]!)).not.toContain("s3cret");

  const other = await emptyStore();
  await importSession(file, other, now);
  const [step] = await other.steps(sessionId);
  expect((await other.session(sessionId))?.phoneNames?.[step!.deviceId]).toBe("Phone 1");
});

test("deleting an imported session leaves a flow the picture that the session had borrowed", async () => {
  const { store } = await filledStore();
  const expectedPicture = `flow:${flowId}:o`;
  const { name, source } = flow;
  const mismatch = { flow: name, line: 3, step: "", expectedPicture, actualPicture: null, actualTexts: [] };
  const run = { flowId, name, source, params: {}, batchId: null, done: null, mismatch, repairs: [] };
  await store.saveSession({ ...(await store.session(sessionId))!, flow: run });
  const exported = await exportSession(sessionId, store, now);
  const backup = await exportBackup(store, now, false);

  const other = await emptyStore();
  await importSession(exported.file, other, now);
  const borrowed = (await other.session(sessionId))!.flow!.mismatch!.expectedPicture!;
  expect(await (await other.screenshot(borrowed))?.text()).toBe("own");
  await restoreBackup(backup.file, true, other, now);
  await other.eraser.erase(sessionId);
  expect(await (await other.screenshot(expectedPicture))?.text()).toBe("own");
});

test("a stranger's batch takes the settings that are saved here", async () => {
  const backup = await readFile(new URL("../../store/fixtures/backup-1.zip", import.meta.url));
  const store = await emptyStore();
  const settings = { uncheckedTargets: "ask", screenshots: "none" } as const;
  await store.updatePreference("settings", () => settings);
  await restoreBackup(new Blob([backup]), false, store, now);
  expect(await store.batches.all()).toMatchObject([{ settings }]);
});

test("a stranger's batch is left out when it would run a flow that is here", async () => {
  const backup = new Blob([await readFile(new URL("../../store/fixtures/backup-1.zip", import.meta.url))]);
  const { flows } = (await unpack(backup)).contents;
  const store = await emptyStore();
  await store.bulk.add({ ...nothing, flows });
  expect(await restoreBackup(backup, false, store, now)).toMatchObject({ batches: 0 });
  expect(await restoreBackup(backup, true, store, now)).toMatchObject({ batches: 1 });
});

test("a backup holds no key, and brings grants, settings and bridges only when it is called one's own", async () => {
  const { store } = await filledStore();
  const { file } = await exportBackup(store, now, true);
  expect(
    Object.values(await entriesOf(file))
      .map((bytes) => strFromU8(bytes))
      .join(),
  ).not.toMatch(/sk-very|offersTools/);
  expect(await previewBackup(file)).toMatchObject({
    counts: { sessions: 1, screenshots: 2, flows: 1, profiles: 1 },
    endpoints: ["https://api.example"],
    needsTrust: { flowsWithGrants: ["Pay rent"], bridges: ["ws://127.0.0.1:5556/"], settings: 1 },
  });

  const own = await emptyStore();
  await restoreBackup(file, true, own, now);
  expect([await own.flows.all(), (await own.settings()).tree, await own.preference("bridges")]).toMatchObject(
    [[flow], "off", [{ kind: "bridge" }]],
  );
  const foreign = await emptyStore();
  await restoreBackup(file, false, foreign, now);
  expect(await foreign.flows.all()).toMatchObject([
    { grants: { classes: [] }, recordings: [{ target: { control: null } }] },
  ]);
  expect([(await foreign.settings()).tree, await foreign.preference("bridges")]).toEqual([
    "parallel",
    undefined,
  ]);
});

test("restoring replaces nothing: a flow that was edited since comes back beside itself, once", async () => {
  const { store } = await filledStore();
  const { file } = await exportBackup(store, now, false);
  await store.flows.put({ ...flow, source: `${flow.source}- back\n` });
  expect(await restoreBackup(file, true, store, now)).toMatchObject({ sessions: 0, flows: 1, profiles: 0 });
  expect(await restoreBackup(file, true, store, now)).toMatchObject({ flows: 0 });
  const copy = (await store.flows.all()).find(({ name }) => name === "Pay rent 2")!;
  expect(await (await store.screenshot(copy.recordings[0]!.pictures.before!))?.text()).toBe("own");
  expect((await store.flows.get(flowId))?.source).toContain("back");
  expect((await store.secrets("m"))?.apiKey).toBe("sk-very-secret");
});

test("a damaged, oversized, newer or foreign file is refused whole", async () => {
  const { store } = await filledStore();
  const { file } = await exportBackup(store, now, true);
  const all = await store.bulk.everything();
  const entries = await entriesOf(file);
  const { "screenshots/2.jpg": _, ...withoutOne } = entries;
  const bomb = zipSync({
    filler: randomBytes(maxArchiveBytes / 1000),
    ...entries,
  });
  const directory = Buffer.from(bomb).lastIndexOf("filler") - 46;
  new DataView(bomb.buffer).setUint32(directory + 24, maxArchiveBytes + 1, true);
  const crafted = (change: object) =>
    pack({ kind: "backup", createdAt: now, contents: { ...nothing, ...all, ...change } });
  const rewritten = (change: object) => {
    const read = (name: string) => JSON.parse(strFromU8(entries[name]!)) as { sha256: object };
    const records = strToU8(JSON.stringify({ ...read("records.json"), ...change }));
    const { sha256, ...manifest } = read("tapline.json");
    const digests = { ...sha256, "records.json": createHash("sha256").update(records).digest("hex") };
    const signed = strToU8(JSON.stringify({ ...manifest, sha256: digests }));
    return zipOf({ ...entries, "records.json": records, "tapline.json": signed });
  };
  const brokenSteps = { steps: [{ ...all.steps[0], touches: null }] };
  await expect(crafted(brokenSteps)).rejects.toMatchObject({ key: "archive.unwritable" });
  await expect(previewBackup(rewritten({}))).resolves.toMatchObject({ counts: { sessions: 1 } });
  const cases: [Blob, string][] = [
    [new Blob(["not a zip"]), "archive.foreign"],
    [zipOf({ "photo.jpg": strToU8("x") }), "archive.foreign"],
    [file.slice(0, file.size - 200), "archive.damaged"],
    [zipOf({ ...entries, "screenshots/1.jpg": strToU8("jpeG") }), "archive.damaged"],
    [zipOf(withoutOne), "archive.damaged"],
    [zipOf({ ...entries, "tapline.json": strToU8('{"format":"tapline","version":2}') }), "archive.newer"],
    [new Blob([bomb]), "archive.tooLarge"],
    [rewritten(brokenSteps), "archive.damaged"],
    [rewritten({ sessions: [...all.sessions, ...all.sessions] }), "archive.damaged"],
    [await crafted({ flows: [{ ...flow, source: "- evalScript: x" }] }), "archive.damaged"],
    [
      await crafted({ links: [{ id: "mine.x", package: "a.app", template: "javascript:{x}" }] }),
      "archive.damaged",
    ],
    [(await exportSession(sessionId, store, now)).file, "archive.isSession"],
  ];
  const empty = await emptyStore();
  for (const [bad, key] of cases)
    await expect(restoreBackup(bad, true, empty, now)).rejects.toMatchObject({ key });
  await expect(importSession(file, empty, now)).rejects.toMatchObject({ key: "archive.isBackup" });
  expect(await empty.bulk.everything()).toEqual(nothing);
});
