import { expect, test } from "vitest";
import { eventually, sleep } from "../../testing/demo-engine.ts";
import { nextPause } from "../../testing/runs.ts";
import { onTestApp } from "../../testing/test-app-flows.ts";

const endHook = { header: "onFlowComplete: [pressKey: Home]" };
const search = "scrollUntilVisible: {element: Absent, timeout: 60000}";

test.each([
  ["a loop", "repeat: {while: {notVisible: Absent}, commands: [tapOn: Pour]}"],
  ["a search", search],
  ["a retry", `retry: {maxRetries: 3, commands: [${search}]}`],
])("Stop ends %s at once, and no later step or hook runs", async (_, step) => {
  const { start, ended, person, control, touches } = await onTestApp([
    { text: "Pour", at: [20, 80, 160, 40] },
  ]);
  const suiteId = await start(`- ${step}\n- back`, endHook);
  await eventually(async () => expect(await touches("up")).not.toEqual([]));
  const stoppedAt = Date.now();
  await person.call("cancel_suite", { suiteId });
  expect(await ended(suiteId)).toMatchObject({ state: "unknown", reason: { code: "cancelled" }, retries: 0 });
  expect(Date.now() - stoppedAt).toBeLessThan(1000);
  const inputs = await control.inputLog();
  await sleep(5000);
  expect(await control.inputLog()).toEqual(inputs);
  expect(inputs.filter(({ type }) => type === "key")).toEqual([]);
});

test("Stop before the first step sends nothing, even while the phone does not answer", async () => {
  const { start, ended, person, control } = await onTestApp();
  await control.configure({ commandDelaysMs: { dumpsys: 60_000, uiautomator: 60_000 }, treeReader: "hangs" });
  const suiteId = await start("- assertVisible: Notes\n- back", endHook);
  await sleep(500);
  const stoppedAt = Date.now();
  await person.call("cancel_suite", { suiteId });
  expect((await ended(suiteId)).state).toBe("skipped");
  expect(Date.now() - stoppedAt).toBeLessThan(5000);
  expect(await control.inputLog()).toEqual([]);
});

test("a pause holds the next step back, and the scripts' output outlasts it", async () => {
  const { start, ended, person, app } = await onTestApp();
  const suiteId = await start(`- evalScript: "\${Object.assign(output, {cups: 1, more: () => ++output.cups})}"
- inputText: \${output.cups}
- extendedWaitUntil: {visible: Absent, timeout: 3000, optional: true}
- inputText: \${output.more()}`);
  await eventually(() => expect(app.field.text).toBe("1"));
  const sessionId = (await person.call("get_suite", { suiteId })).flows[0]!.sessionId!;
  await person.call("pause", { sessionId });
  await sleep(20_000);
  expect(app.field.text).toBe("1");
  await person.call("resume", { sessionId });
  expect([(await ended(suiteId)).state, app.field.text]).toEqual(["passed", "12"]);
});

test("after Lock, a step waits until the phone is woken", async () => {
  const testApp = await onTestApp();
  const { start, ended, control, app } = testApp;
  const suiteId = await start("- pressKey: Lock\n- inputText: awake");
  await nextPause(testApp);
  expect(app.field.text).toBe("");
  await control.wake();
  expect([(await ended(suiteId)).state, app.field.text]).toEqual(["passed", "awake"]);
});

test.each(["launchApp", "launchApp: {optional: true}", "retry: {commands: [launchApp]}"])(
  "a phone that is lost during `%s` leaves the flow not run, neither failed nor passed",
  async (step) => {
    const { start, ended, control } = await onTestApp();
    await control.configure({ commandDelaysMs: { am: 5000 } });
    const suiteId = await start(`- ${step}\n- back`);
    await eventually(async () => expect((await control.commandLog()).flat()).toContain("force-stop"));
    await control.unplug();
    expect(await ended(suiteId)).toMatchObject({
      state: "skipped",
      reason: { code: "device_offline" },
      mismatch: null,
      retries: 0,
    });
  },
);
