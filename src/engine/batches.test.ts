import { expect, test } from "vitest";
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
