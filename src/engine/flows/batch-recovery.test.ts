import { expect, test } from "vitest";
import { createTestEngine } from "../testing/test-engine.ts";

test("the step that a closed page cut short is stored as such when its batch is resumed", async () => {
  const { person, store, batches, phones } = createTestEngine({ "usb:A": "Pixel/A/1" });
  const deviceId = "usb:A";
  const find = (app: string) => Promise.resolve({ package: app, label: "App" });
  Object.assign(phones[deviceId].connected().apps, { find });
  const source = "appId: com.example.app\nname: Open\nenv: { ROW: none }\n---\n- launchApp\n";
  const { flowId: flow } = await person("save_flow", { source });
  const limits = { settleLimitMs: 0, quietMs: 100, patientMs: 150, latePageMs: 0 };
  const { batchId } = await person("run_batch", { deviceIds: [deviceId], flow, table: "ROW\na", limits });

  // What is stored while the row's last input is on its way.
  const [row] = await store.batches.rows(batchId);
  const sessionId = row!.sessionId!;
  await store.batches.update(batchId, {}, [{ ...row!, state: "running" }]);
  await store.saveSession({ ...(await store.session(sessionId))!, outcome: null, endedAt: null });
  await store.saveStep({ ...(await store.steps(sessionId)).at(-1)!, verdict: null }, null);

  await person("resume_batch", { batchId, deviceId });
  await batches.ended(batchId);
  expect((await store.steps(sessionId)).at(-1)?.error).toMatchObject({
    messageKey: "session.cutShort",
    executionState: "outcome_unknown",
  });
});
