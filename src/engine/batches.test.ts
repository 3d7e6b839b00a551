import { expect, onTestFinished, test, vi } from "vitest";
import { page } from "../agent/testing/bench.ts";
import { desk } from "./testing/desk.ts";

test("a batch keeps its limits, but its later rows follow a switch to storing no screenshots", async () => {
  const { person, store, batches } = desk({ "usb:A": "Pixel/A/1" });
  const source = "appId: a.app\nname: Note\n---\n- inputText: ${NOTE}\n";
  const { flowId } = await person("import_flow", { file: new File([source], "note.yaml") });
  const deviceId = "usb:A";
  const { batchId } = await person("run_batch", { deviceIds: [deviceId], flow: flowId, table: "NOTE\nmilk" });

  await store.updatePreference("settings", () => ({ screenshots: "none", maxSteps: 7 }));
  await person("resume_batch", { batchId, deviceId, retry: "all" });
  await batches.ended(batchId);
  const kept = (await store.sessions()).map(({ settings }) => [settings.screenshots, settings.maxSteps]);
  expect(kept.sort()).toEqual([
    ["keep", 50],
    ["none", 50],
  ]);
});

test.each([
  ["before its first input", 0, 0],
  ["at its end", 1, 1],
])("a store that is full for a row %s stops the batch, and no row is done twice", async (_, room, sent) => {
  const { person, batches, phones } = desk({ "usb:A": "Pixel/A/1" });
  const deviceId = "usb:A";
  const source = "appId: com.example.app\nname: Back\nenv: { ROW: none }\n---\n- back\n";
  const { flowId } = await person("import_flow", { file: new File([source], "back.yaml") });
  const { connected, hooks, show, log } = phones[deviceId];
  Object.assign(connected().apps, { find: (app: string) => Promise.resolve({ package: app, label: "App" }) });
  hooks.onInput = () => void setTimeout(() => show(page(log.length)), 20);
  const backPresses = () => log.filter((entry) => entry === "keys").length;

  const put = Reflect.get(IDBObjectStore.prototype, "put");
  let writesLeft = room;
  const disk = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
    this: IDBObjectStore,
    ...args
  ) {
    if (this.name === "batches" && writesLeft-- <= 0) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, args);
  });
  onTestFinished(() => disk.mockRestore());
  const { batchId } = await person("run_batch", {
    deviceIds: [deviceId],
    flow: flowId,
    table: "ROW\na\nb",
    limits: { settleLimitMs: 0, quietMs: 100, patientMs: 150, latePageMs: 0 },
  });
  expect(await batches.summary(batchId)).toMatchObject({
    status: "stopped",
    halt: { messageKey: "store.full" },
  });
  expect(backPresses()).toBe(sent);

  writesLeft = Infinity;
  await person("resume_batch", { batchId, deviceId });
  await batches.ended(batchId);
  expect(await batches.summary(batchId)).toMatchObject({
    status: "finished",
    halt: null,
    counts: { completed: 2 },
  });
  expect(backPresses()).toBe(2);
});
