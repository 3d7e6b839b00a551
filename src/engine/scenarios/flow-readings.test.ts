import Papa from "papaparse";
import { expect, test } from "vitest";
import { schemaForColumns, type OutputSchema } from "../../core/output.ts";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";
import { finish, play, playOnce } from "../testing/play.ts";
import { endpointOf, importFlow, nextPause } from "../testing/runs.ts";

const tap = (label: string) => ({ action: "tap", label });
const open = (app: string) => ({ action: "open_app", app });
const route = (...actions: object[]) => ({ action: "sequence", actions });
const toAbout = route(open("Settings"), { action: "scroll", until: "About phone" }, tap("About phone"));

/** Runs a task with these replies, and saves it as a flow. */
async function saved(
  task: string,
  replies: object[],
  { output, height = 600 }: { output?: OutputSchema; height?: number } = {},
) {
  const app = createDemoEngine();
  const { person, script, model } = app;
  const phone = await app.connectDemo({ transitionMs: 0, model: "Alpha One", height });
  const deviceIds = [phone.deviceId];
  playOnce(model, phone, replies);
  const session = await script.call("run_task", {
    deviceIds,
    task,
    model: endpointOf(model),
    ...(output && { output }),
  });
  expect(session.outcome).toBe("completed");
  const { flowId } = await person.call("record_flow", { sessionId: session.sessionId });
  const { source } = await person.call("get_flow", { flowId });
  const replay = (more = {}) => script.call("run_flow", { deviceIds, flow: flowId, ...more });
  return { ...app, phone, flowId, source, replay };
}

test("a saved task reads its value again with no model, also after the app has left its page", async () => {
  const output = { type: "object", properties: { model: { type: "string" } }, required: ["model"] };
  const replies = [toAbout, { action: "key", key: "back" }, { ...finish, data: { model: "Alpha One" } }];
  const { phone, source, replay } = await saved("Get the phone's details", replies, { output });
  expect(source).toContain("- scrollUntilVisible:\n    element: About phone\n");
  expect(source).toContain("- copyTextFrom:\n    id: summary\n    below: Model\n    outputVariable: model\n");
  expect(source).not.toContain("Alpha");

  await phone.control.configure({ model: "Beta ${X} 2" });
  expect(await replay()).toMatchObject({
    outcome: "completed",
    model: null,
    data: { model: "Beta ${X} 2" },
    unseen: [],
  });
});

test("a value that was read in one app is typed in another from the reading, and the model's own words are flagged", async () => {
  const { phone, person, flowId, source, replay } = await saved("Put the phone's model into a note", [
    toAbout,
    route(open("Notes"), tap("New note"), { action: "type", text: "Alpha One" }),
    route({ action: "type", label: "Note", text: "For the insurance" }, tap("Save")),
  ]);
  expect(source).not.toContain("Alpha");
  const { details } = await person.call("read_flow", { source, flowId });
  expect(Object.values(details).flatMap(({ yaml, typesOwnText }) => (typesOwnText ? yaml : []))).toEqual([
    "- inputText: ${NOTE}\n",
  ]);

  await phone.control.configure({ model: "Beta (2)" });
  expect(await replay()).toMatchObject({ outcome: "completed", model: null, data: { MODEL: "Beta (2)" } });
  expect((await phone.control.state()).notes[0]).toEqual({ title: "Beta (2)", body: "For the insurance" });
});

test("a collected list is collected again by the model, which does its own scrolling", async () => {
  const collect = (...names: string[]) => ({ action: "collect", rows: names.map((Name) => ({ Name })) });
  const output = schemaForColumns(["Name"]);
  const { phone, model, script, flowId, source, replay } = await saved(
    "Get the first rows of the long list",
    [route(open("Lab"), tap("Long list")), route(collect("Row 1", "Row 2"), { action: "scroll" }), finish],
    { output },
  );
  expect(source.match(/^- \w+/gm)).toEqual(["- launchApp", "- tapOn", "- askModel"]);
  const refusal = await script.refusal("run_flow", { deviceIds: [phone.deviceId], flow: flowId });
  expect(refusal.messageKey).toBe("flow.needsModel");

  playOnce(model, phone, [collect("Row 15", "Row 999"), finish]);
  expect(await replay({ model: endpointOf(model) })).toMatchObject({
    outcome: "completed",
    output,
    data: [{ Name: "Row 15" }, { Name: "Row 999" }],
    unseen: ["/1/Name"],
  });
});

test("a far search and a keyboard that was closed for a target replay as their own steps", async () => {
  const { engine, flowId, source } = await saved(
    "Write Ada as the story, and go to Row 14 and Card 6",
    [
      route(open("Lab"), tap("Form"), { action: "type", label: "Story", text: "Ada" }, tap("Password")),
      route(tap("Navigate up"), tap("Long list"), { action: "scroll", until: "Row 14" }),
      { action: "scroll", direction: "right", until: "Card 6", x: 500, y: 300 },
    ],
    { height: 340 },
  );
  expect(source).toContain("- hideKeyboard\n");
  expect(source).toContain(String.raw`element: .*\bRow 14\b.*`);
  expect(source).not.toMatch(/askPerson|askModel|swipe/);

  // The first phone's lists are still where the task left them.
  const { script, connectDemo } = createDemoEngine({ store: engine.store });
  const { deviceId, control } = await connectDemo({ transitionMs: 0, height: 340 });
  expect((await script.call("run_flow", { deviceIds: [deviceId], flow: flowId })).outcome).toBe("completed");
  const { lab } = await control.state();
  expect([lab.firstVisibleRow > 5, lab.firstVisibleCard > 2]).toEqual([true, true]);
});

test("a run that is resumed after a reload still has what it read", async () => {
  const app = createDemoEngine();
  const { deviceId } = await app.connectDemo({ transitionMs: 0 });
  const yaml = `appId: com.example.notes
---
- launchApp
- copyTextFrom: { id: note_title, outputVariable: FIRST }
- copyTextFrom: { id: note_title, index: 1 }
- askPerson: Look
- launchApp
- tapOn: New note
- inputText: \${FIRST}+
- pasteText`;
  void app.script.send("run_flow", { deviceIds: [deviceId], yaml });
  const { sessionId } = await nextPause(app);

  const { script, person, connectDemo } = createDemoEngine({ store: app.engine.store });
  const { control } = await connectDemo({ transitionMs: 0 });
  await person.call("resume", { sessionId });
  await eventually(async () =>
    expect(await script.call("get_session", { sessionId })).toMatchObject({
      outcome: "completed",
      data: { FIRST: "Groceries" },
    }),
  );
  expect(await control.state()).toMatchObject({ focusedText: "Groceries+Weekend trip", clipboard: null });
});

test("a batch keeps each row's readings, from a flow and from a task whose data has a column's name", async () => {
  const app = createDemoEngine();
  const { script, person, model } = app;
  const phone = await app.connectDemo({ transitionMs: 0 });
  const deviceIds = [phone.deviceId];
  const csvOf = async (batchId: string) => {
    const { text } = await person.call("export_batch", { batchId, format: "csv" });
    return Papa.parse<string[]>(text.trim()).data.map((cells) => cells.slice(2, 6));
  };
  const steps = "- tapOn: ${Item}\n- copyTextFrom: { id: product_price, outputVariable: Price }";
  const flow = await importFlow(app, `appId: com.example.shop\n---\n${steps}`);
  const { batchId } = await script.call("run_batch", { deviceIds, flow, table: "Item\nGreen tea" });
  expect((await script.call("get_batch", { batchId })).rows).toMatchObject([
    { data: { Price: "$6.50" }, unseen: [] },
  ]);
  expect(await csvOf(batchId)).toEqual([
    ["Item", "Price", "Not seen on a screen", "Outcome"],
    ["Green tea", '="$6.50"', "", "completed"],
  ]);

  await person.call("save_profile", { name: "Stand-in", ...endpointOf(model) });
  playOnce(model, phone, [{ ...finish, data: { Item: "Invented" } }]);
  const task = {
    task: "Look at ${Item}",
    app: "com.example.shop",
    model: "Stand-in",
    table: "Item\nGreen tea",
  };
  const output = { type: "object", properties: { Item: { type: "string" } } };
  const second = await script.call("run_batch", { deviceIds, ...task, headerLine: 1, output });
  expect(await csvOf(second.batchId)).toEqual([
    ["Item", "Item (read)", "Not seen on a screen", "Outcome"],
    ["Green tea", "Invented", "Item (read)", "completed"],
  ]);
  const misplaced = await script.refusal("run_batch", { deviceIds, flow, table: "Item\nGreen tea", output });
  expect(misplaced.message).toContain("only a task takes output");
});

test.each([
  ["gives up", schemaForColumns(["Name"]), { ...finish, outcome: "failed" }],
  ["runs out of steps", schemaForColumns(["Name"]), { action: "key", key: "home" }],
  [
    "gives up on a list in a field",
    { type: "object", properties: { notes: schemaForColumns(["Name"]) } },
    { ...finish, outcome: "failed" },
  ],
])("a batch's row keeps what it had collected when its task %s", async (_, output, last) => {
  const { script, person, model, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ transitionMs: 0 });
  await person.call("save_profile", { name: "Stand-in", ...endpointOf(model) });
  playOnce(model, phone, [{ action: "collect", rows: [{ Name: "Groceries" }, { Name: "Invented" }] }, last]);
  const { batchId } = await script.call("run_batch", {
    deviceIds: [phone.deviceId],
    task: "List the notes of ${Who}",
    app: "com.example.notes",
    model: "Stand-in",
    table: "Who\nAna",
    headerLine: 1,
    output,
    limits: { maxSteps: 2 },
  });
  const { text } = await person.call("export_batch", { batchId, format: "csv" });
  const [, ...lines] = Papa.parse<string[]>(text.trim()).data;
  expect(lines.map((cells) => cells.slice(3, 5))).toEqual([
    ["Groceries", ""],
    ["Invented", "Name"],
  ]);
  expect(lines[0]?.[5]).not.toBe("completed");
});

test("a flow that is stopped keeps the rows that its model had collected", async () => {
  const { script, person, model, connectDemo } = createDemoEngine();
  const phone = await connectDemo({ transitionMs: 0 });
  const rows = [{ Name: "Groceries" }];
  const stop = async () => {
    const [session] = await script.call("list_sessions", {});
    void person.send("cancel", { sessionId: session!.sessionId });
    return { action: "wait" };
  };
  play(model, phone, [{ action: "collect", rows }, stop]);
  const yaml = "appId: com.example.notes\n---\n- askModel: { goal: List them, output: { type: array } }";
  const run = { deviceIds: [phone.deviceId], yaml, model: endpointOf(model) };
  const { sessionId, outcome } = await script.call("run_flow", run);
  expect([outcome, (await script.call("get_session", { sessionId })).data]).toEqual(["cancelled", rows]);
});
