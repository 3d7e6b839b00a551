import { expect, test } from "vitest";
import { howFound, playOnce } from "../testing/play.ts";
import { createDemoEngine, type DemoEngine } from "../testing/demo-engine.ts";

async function saveAsFlow(person: DemoEngine["person"], sessionId: string) {
  const { flowId } = await person.call("record_flow", { sessionId });
  return (await person.call("list_flows", {})).find((flow) => flow.flowId === flowId)!;
}

test("on dumps, a recorded task replays by its pixels with a new parameter and no model, and a renamed button is repaired", async () => {
  const { person, script, model, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ adbKeyboard: "installed", treeReader: "fatal" });
  const deviceIds = [phone.deviceId] as [string];
  const endpoint = { baseUrl: model.baseUrl, model: "stand-in" };
  const titles = async () => (await phone.control.state()).notes.map(({ title }) => title);
  const detour = ["Plants", { action: "key", key: "back" }];
  playOnce(model, phone, ["Notes", ...detour, "New note", { action: "type", text: "Buy figs" }, "Save"]);
  const { sessionId } = await script.call("run_task", { deviceIds, task: "Write a note", model: endpoint });
  const { name: flow, ...saved } = await saveAsFlow(person, sessionId);
  expect(saved).toMatchObject({
    appId: "com.example.notes",
    stepCount: 6,
    parameters: [{ name: "TITLE", fallback: "Buy figs" }],
  });

  const asked = model.requests.length;
  const run = (TITLE: string, more = {}) =>
    script.call("run_flow", { deviceIds, flow, params: { TITLE }, ...more });
  const replay = await run("买 $5 'plums' ${X}", {
    model: endpoint,
    limits: { maxSteps: 1, maxOperations: 1 },
  });
  expect(replay).toMatchObject({ outcome: "completed", model: null, spent: { operations: 0 } });
  expect(howFound(replay.steps)).toEqual([
    ["New note", "pixels"],
    ["Save", "pixels"],
  ]);
  expect((await titles()).slice(0, 2)).toEqual(["买 $5 'plums' ${X}", "Buy figs"]);
  expect(model.requests).toHaveLength(asked);

  await phone.control.configure({ renamedButtons: true });
  const limits = { findLimitMs: 0 };
  const stopped = await run("Not saved", { limits });
  expect(stopped).toMatchObject({ outcome: "failed", error: { code: "flow_mismatch" } });
  expect(stopped.flow?.mismatch).toMatchObject({
    step: "- tapOn: Save\n",
    expectedPicture: expect.any(String),
    actualTexts: expect.arrayContaining(["Keep"]),
  });

  playOnce(model, phone, ["Keep"]);
  const repaired = await run("Repaired", { limits, model: endpoint });
  expect(repaired).toMatchObject({ outcome: "completed", spent: { operations: 1 } });
  expect(repaired.flow?.repairs).toMatchObject([{ was: "- tapOn: Save\n", becomes: "- tapOn: Keep\n" }]);
  expect(model.requests[asked]?.text).toContain('tapOn "Save"');
  await person.call("save_repairs", { sessionId: repaired.sessionId });
  expect((await script.call("list_flows", {}))[0]?.revision).toBe(2);

  const askedWithRepair = model.requests.length;
  expect(howFound((await run("Mended")).steps).at(-1)).toEqual(["Keep", "pixels"]);
  expect((await titles()).slice(0, 3)).toEqual(["Mended", "Repaired", "买 $5 'plums' ${X}"]);
  expect(model.requests).toHaveLength(askedWithRepair);
});

test("a recorded form fills each of its fields", async () => {
  const { engine, person, script, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ transitionMs: 0 });
  const session = await script.openSession(phone.deviceId);
  const tap = async (label: string) => session.act({ action: "tap", ...(await phone.pointOf(label)) });
  await session.act({ action: "open_app", app: "Lab" });
  await tap("Form");
  for (const [label, text] of Object.entries({ Name: "Ada", Story: "Hello" })) {
    await tap(label);
    await session.act({ action: "type", text });
  }
  await session.close();
  const { name: flow } = await saveAsFlow(person, session.sessionId);

  const reloaded = createDemoEngine({ store: engine.store });
  const emptied = await reloaded.connectDemo({ transitionMs: 0 });
  expect((await reloaded.script.call("run_flow", { deviceIds: [phone.deviceId], flow })).outcome).toBe(
    "completed",
  );
  expect((await emptied.control.state()).lab.fields).toMatchObject({ name: "Ada", story: "Hello" });
});

test.each([
  ["works", "tree"],
  ["fatal", "pixels"],
] as const)(
  "it finds its row in a reordered list and on another screen, and still asks before sending (reader: %s)",
  async (treeReader, foundBy) => {
    const { answer, person, script, connectDemo } = createDemoEngine();
    // The strip of pixels across Send holds the field's cursor too.
    const phone = await connectDemo({ cursorBlinks: false, treeReader });
    const session = await script.openSession(phone.deviceId);
    const tap = async (label: string) => session.act({ action: "tap", ...(await phone.pointOf(label)) });
    await session.act({ action: "open_app", app: "Messages" });
    await tap("Landlord");
    await session.act({ action: "type", text: "First", ...(await phone.pointOf("Text message")) });
    await Promise.all([tap("Send"), answer("Approve", { label: "Send", classes: ["send"] })]);
    await session.close();
    const { name: flow, parameters } = await saveAsFlow(person, session.sessionId);

    const sendAgain = async (text: string) => {
      const params = { [parameters[0]!.name]: text };
      const running = script.call("run_flow", { deviceIds: [phone.deviceId], flow, params });
      await answer("Approve", { label: "Send", classes: ["send"] });
      const { outcome, steps } = await running;
      expect(outcome).toBe("completed");
      return steps;
    };
    // The same text, so that Send looks as recorded. No dump is waited for, and its recorded class asks.
    expect(howFound(await sendAgain("First")).at(-1)).toEqual(["Send", foundBy]);
    await phone.control.configure({ reorderedLists: true });
    expect(howFound(await sendAgain("Reordered"))[0]).toEqual(["Landlord", "tree"]);
    await phone.control.configure({ width: 240, height: 400 });
    await sendAgain("Smaller");

    const { conversations } = await phone.control.state();
    const sent = conversations.flatMap(({ name, messages }) =>
      messages
        .filter(({ text }) => /^(First|Reordered|Smaller)$/.test(text))
        .map(({ text }) => `${name}: ${text}`),
    );
    expect(sent).toEqual(["Landlord: First", "Landlord: First", "Landlord: Reordered", "Landlord: Smaller"]);
  },
);

test("it scrolls to a target that a smaller screen hides, and leaves a switch that is already set", async () => {
  const { person, script, connectDemo } = createDemoEngine();
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  const tap = async (label: string) => session.act({ action: "tap", ...(await phone.pointOf(label)) });
  await session.act({ action: "open_app", app: "Settings" });
  for (const label of ["Network & internet", "Internet", "Wi-Fi"]) await tap(label);
  for (const key of ["back", "back"] as const) await session.act({ action: "key", key });
  await tap("Storage");
  await session.close();
  const { name: flow } = await saveAsFlow(person, session.sessionId);

  await phone.control.configure({ width: 270, height: 400 });
  const { outcome, steps } = await script.call("run_flow", { deviceIds: [phone.deviceId], flow });
  expect(outcome).toBe("completed");
  expect(steps.map(({ verdict }) => verdict?.messageKey)).toContain("verdict.alreadySet");
  expect(steps.filter(({ action }) => action.action !== "check").slice(-2)).toMatchObject([
    { action: { action: "scroll" } },
    { replayed: { label: "Storage" } },
  ]);
  expect((await phone.control.state()).settings.wifi).toBe(false);
});
