import { expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";
import { play } from "../testing/play.ts";
import { endpointOf } from "../testing/runs.ts";

test("a saved task is found with another value, under any name, until that value becomes a secret", async () => {
  const { script, person, model, connectDemo } = createDemoEngine();
  const phone = await connectDemo();
  play(model, phone, [
    { action: "open_app", app: "Notes" },
    "New note",
    { action: "type", text: "Buy oat milk" },
  ]);
  const { sessionId } = await script.call("run_task", {
    deviceIds: [phone.deviceId],
    task: "Write a note that says “Buy oat milk”",
    model: { baseUrl: model.baseUrl, model: "stand-in" },
  });
  const { flowId } = await person.call("record_flow", { sessionId });
  async function edit(change: object) {
    const { source, revision } = await person.call("get_flow", { flowId });
    const edited = await person.call("edit_flow", { source, edit: change as never });
    await person.call("save_flow", { flowId, revision, source: edited.source });
  }
  const { name } = (await person.call("get_flow", { flowId })).parameters[0]!;
  await edit({ kind: "name", name: "Quick note" });
  await edit({ kind: "parameter", name, to: { name: "WORDS", fallback: "Buy oat milk", secret: false } });

  const task = "write a note that says Call the plumber";
  expect(await script.call("match_flows", { task })).toMatchObject([
    { flowId, name: "Quick note", params: { WORDS: "Call the plumber" }, needsModel: false },
  ]);
  expect(await script.call("match_flows", { task: "Delete a note that says Buy oat milk" })).toEqual([]);
  expect(await script.call("list_sessions", {})).toHaveLength(1);

  await edit({ kind: "parameter", name: "WORDS", to: { name: "WORDS", fallback: null, secret: true } });
  expect(await script.call("match_flows", { task })).toEqual([]);
  expect(JSON.stringify(await person.call("get_flow", { flowId }))).not.toContain("oat milk");
});

test("a match says when its flow cannot run without a model", async () => {
  const { script, person } = createDemoEngine();
  await person.call("save_flow", { source: "name: Balance\n---\n- askModel: Read the balance\n" });
  expect(await script.call("match_flows", { task: "balance" })).toMatchObject([{ needsModel: true }]);
});

test.each([
  ["a step", "", "- tapOn: Ana Smith"],
  ["another default", "  TEXT: Happy birthday, Ana!\n", "- inputText: ${TEXT}"],
])("a flow is not offered for another person while %s names the first", async (_, env, step) => {
  const { script, person } = createDemoEngine();
  const source = `name: Congratulate Ana\nenv:\n  ANA: Ana\n${env}---\n- inputText: \${ANA}\n`;
  const { flowId } = await person.call("save_flow", { source: `${source}${step}\n` });
  expect(await script.call("match_flows", { task: "Congratulate Ana" })).toHaveLength(1);
  expect(await script.call("match_flows", { task: "Congratulate Tom" })).toEqual([]);

  const { revision } = await person.call("get_flow", { flowId });
  await person.call("save_flow", { flowId, revision, source: source.replace(env, "") });
  expect(await script.call("match_flows", { task: "Congratulate Tom" })).toHaveLength(1);
});

test("a task that the person changed as it ran is not offered for its first words", async () => {
  const { script, person, model, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ transitionMs: 0 });
  let isChanged = false;
  const change = async () => {
    const [session] = await script.call("list_sessions", {});
    if (!isChanged) await person.call("instruct", { sessionId: session!.sessionId, text: "No, Notes" });
    isChanged = true;
    return { action: "open_app", app: "Notes" };
  };
  play(model, phone, [change]);
  const task = "Open the shop";
  const run = { deviceIds: [phone.deviceId], task, model: endpointOf(model) };
  const { sessionId } = await person.call("run_task", run);
  const { flowId } = await person.call("record_flow", { sessionId });
  expect((await person.call("get_flow", { flowId })).source).toContain("com.example.notes");
  expect(await script.call("match_flows", { task })).toEqual([]);
});
