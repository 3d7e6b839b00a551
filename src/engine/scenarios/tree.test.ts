import { expect, test } from "vitest";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";

test("elements are targets, within their own observation only", async () => {
  const { lab } = createDemoEngine();
  const { session, control, lab: state } = await lab({ dump: "noisy" });
  const find = (label: string) => session.observation.elements!.find((element) => element.label === label)!;
  expect(session.observation.elements).toBeUndefined();
  expect(await session.refused({ action: "tap", element: "e1" })).toMatchObject({
    messageKey: "element.notListed",
  });

  await session.observe({ elements: true });
  await session.act({ action: "tap", element: find("Counter").id });
  expect(await session.act({ action: "read_screen" })).toMatchObject({ status: "confirmed", changed: false });
  expect(find("Add")).toMatchObject({ role: "button", enabled: true });
  expect(await session.refused({ action: "tap", element: find("Disabled").id })).toMatchObject({
    messageKey: "element.disabled",
  });
  expect(await session.refused({ action: "tap", element: "e999" })).toMatchObject({
    messageKey: "element.unknown",
  });
  await session.act({ action: "tap", element: find("Add").id });
  expect((await state()).counter).toBe(1);

  await session.close();
  await eventually(async () =>
    expect(await control.state()).toMatchObject({ tmpFiles: [], maxConcurrentDumps: 1 }),
  );
});

test("a scroll does not wait for a slow dump, and kills it once it is obsolete", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab({ treeReader: "fatal" });
  await tap("Long list");
  await control.configure({ commandDelaysMs: { uiautomator: 600_000 } });
  await session.act({ action: "scroll", direction: "down" });
  const { firstVisibleRow } = await state();
  await session.act({ action: "scroll", direction: "down" });
  expect((await state()).firstVisibleRow).toBeGreaterThan(firstVisibleRow);
  await session.close();
  await eventually(async () =>
    expect(await control.state()).toMatchObject({ dumpsRunning: 0, maxConcurrentDumps: 1 }),
  );
  expect((await control.state()).dumpsKilled).toBeGreaterThan(0);
});

test("each way that a dump fails has its message, and never gives the last tree", async () => {
  const { answer, lab } = createDemoEngine();
  const { session, tap, control } = await lab({ treeReader: "fatal" });
  expect((await session.observe({ elements: true })).elements).not.toBeNull();
  await control.configure({ dump: "nullRoot" });
  await tap("Counter");
  for (const [dump, messageKey] of [
    ["nullRoot", "tree.noWindow"],
    ["killed", "tree.inUse"],
    ["truncated", "tree.truncated"],
  ] as const) {
    await control.configure({ dump });
    expect(await session.observe({ elements: true })).toMatchObject({
      elements: null,
      elementsError: { messageKey },
    });
  }
  const [verdict] = await Promise.all([tap("Add"), answer("Approve", { unknown: "no_tree" })]);
  expect(verdict).toMatchObject({ status: "confirmed" });
});

test("a screen that never idles is not dumped again at once", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control } = await lab({ treeReader: "fatal" });
  const dumps = async () =>
    (await control.commandLog()).filter(([program]) => program === "uiautomator").length;
  await tap("Video");
  const restless = { elements: null, elementsError: { messageKey: "tree.notIdle" } };
  expect(await session.observe({ elements: true })).toMatchObject(restless);
  const before = await dumps();
  expect(await session.observe({ elements: true })).toMatchObject(restless);
  expect(await dumps()).toBe(before);
});

test("with the tree off, no dump is ever run", async () => {
  const { lab } = createDemoEngine();
  const { session, control } = await lab({}, { tree: "off" });
  expect(await session.observe({ elements: true })).toMatchObject({
    elements: null,
    elementsError: { messageKey: "tree.off" },
  });
  expect((await control.commandLog()).filter(([program]) => program === "uiautomator")).toEqual([]);
});

for (const [tree, treeReader, asked] of [
  ["parallel", "works", []],
  ["parallel", "fatal", ["read_screen"]],
  ["wait", "fatal", []],
] as const) {
  test(`a model taps by element id with the tree set to ${tree} and the reader "${treeReader}"`, async () => {
    const { script, model, connectDemo } = createDemoEngine();
    const { deviceId, control } = await connectDemo({ treeReader });
    model.answerWith(({ text }) => {
      if (!text.includes("In front: com.android.settings")) return { action: "open_app", app: "Settings" };
      if (text.includes('{"action":"tap"'))
        return { action: "finish", outcome: "completed", summary: "Open." };
      const element = /^(e\d+) \w+ "Display"/m.exec(text)?.[1];
      return element ? { action: "tap", element } : { action: "read_screen" };
    });
    const { steps } = await script.call("run_task", {
      deviceIds: [deviceId],
      task: "Open the display settings",
      model: { baseUrl: model.baseUrl, model: "stand-in" },
      limits: { tree, maxSteps: 4 },
    });
    expect(steps.map(({ action }) => action.action)).toEqual(["open_app", ...asked, "tap", "finish"]);
    expect((await control.state()).foreground.activity).toContain("SubSettings");
    expect(model.requests.map(({ text }) => text).join()).not.toMatch(/<node|resource-id/);
  });
}
