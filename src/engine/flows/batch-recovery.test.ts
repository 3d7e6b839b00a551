import { expect, test } from "vitest";
import { createTestEngine } from "../testing/test-engine.ts";

/** A batch of one row, whose session is stored as still open. */
async function interruptedBatch() {
  const { person, store, batches, phones } = createTestEngine({ "usb:A": "Pixel/A/1" });
  const deviceId = "usb:A";
  const find = (app: string) => Promise.resolve({ package: app, label: "App" });
  Object.assign(phones[deviceId].connected().apps, { find });
  const source = "appId: com.example.app\nname: Open\nenv: { ROW: none }\n---\n- launchApp\n";
  const { flowId: flow } = await person("save_flow", { source });
  const limits = { settleLimitMs: 0, quietMs: 100, patientMs: 150, latePageMs: 0 };
  const { batchId } = await person("run_batch", { deviceIds: [deviceId], flow, table: "ROW\na", limits });

  const [row] = await store.batches.rows(batchId);
  const sessionId = row!.sessionId!;
  await store.saveSession({ ...(await store.session(sessionId))!, outcome: null, endedAt: null });
  return { person, store, batches, deviceId, batchId, sessionId, row: row! };
}

test("a session that its row does not name yet cannot be resumed alone, and is closed with its batch's resumption", async () => {
  const { person, store, batches, deviceId, batchId, sessionId, row } = await interruptedBatch();
  await store.batches.update(batchId, {}, [{ ...row, state: "pending", sessionId: null }]);

  await expect(person("resume", { sessionId })).rejects.toThrow("Resume the batch");
  await person("resume_batch", { batchId, deviceId });
  await batches.ended(batchId);
  expect(await store.session(sessionId)).toMatchObject({ outcome: "cancelled" });
});

test("the step that a closed page cut short is stored as such when its batch is resumed", async () => {
  const { person, store, batches, deviceId, batchId, sessionId, row } = await interruptedBatch();
  // What is stored while the row's last input is on its way.
  await store.batches.update(batchId, {}, [{ ...row, state: "running" }]);
  await store.saveStep({ ...(await store.steps(sessionId)).at(-1)!, verdict: null }, null);

  await person("resume_batch", { batchId, deviceId });
  await batches.ended(batchId);
  expect((await store.steps(sessionId)).at(-1)?.error).toMatchObject({
    messageKey: "session.cutShort",
    executionState: "outcome_unknown",
  });
});
