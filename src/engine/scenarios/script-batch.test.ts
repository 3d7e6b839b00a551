import { expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";
import { importFlow } from "../testing/runs.ts";

test("a script runs a batch, but cannot allow actions or put a secret in a table", async () => {
  const app = createDemoEngine();
  const { script, connectDemo } = app;
  const { deviceId } = await connectDemo();
  const check = "appId: com.example.notes\n---\n- assertVisible: ${TITLE}\n";
  await importFlow(app, `name: Check\n${check}`);
  await importFlow(app, `name: Log in\nsecrets: [PIN]\n${check}- inputText: \${PIN}`);
  const batch = { deviceIds: [deviceId] as [string], flow: "Check", table: "Groceries" };
  const refused = async (change: object) =>
    (await script.refusal("run_batch", { ...batch, ...change })).messageKey;
  expect((await script.refusal("resume_batch", {})).messageKey).toBe("call.unknown");
  expect(await refused({ allow: ["send"] })).toBe("approval.notForScripts");
  expect(await refused({ flow: "Log in", table: "Title,Pin\nx,1234" })).toBe("table.secretColumn");
  expect(await script.call("run_batch", batch)).toMatchObject({
    status: "finished",
    counts: { completed: 1 },
  });
});
