import { expect, test } from "./support/fixtures.ts";

test("run_task stops at its step limit, and stores no key", async ({ page, script, model, connectDemo }) => {
  const { deviceId } = await connectDemo();
  model.answerWith(() => ({ action: "wait", duration: 0 }));
  const run = await script.call("run_task", {
    deviceIds: [deviceId],
    task: "Never finish",
    model: { protocol: "chat", baseUrl: model.baseUrl, model: "stand-in", apiKey: "sk-secret-1234" },
    limits: { maxSteps: 3 },
  });
  expect(run).toMatchObject({ outcome: "blocked", error: { code: "budget_exhausted" } });
  expect(run.steps).toHaveLength(3);
  expect(model.requests.map(({ headers }) => headers.authorization)).toEqual(
    Array(3).fill("Bearer sk-secret-1234"),
  );
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain("sk-secret");
});
