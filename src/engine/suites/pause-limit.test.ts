import { expect, test } from "vitest";
import { createDemoEngine, sleep } from "../testing/demo-engine.ts";
import { nextPause } from "../testing/runs.ts";
import { flowOf } from "../testing/test-app-flows.ts";

const waitMs = 10_000;

/** Starts a suite of these steps and of one more flow. */
async function started(steps: string) {
  const demo = createDemoEngine();
  const { person, engine } = demo;
  const { deviceId, control } = await demo.connectDemo({ transitionMs: 0 });
  await engine.store.updatePreference("settings", () => ({ approvalWaitMs: waitMs }));
  const files = [steps, "- launchApp"].map((text, at) => ({
    path: `${at}.yaml`,
    text: flowOf(text, "", "com.example.lab"),
  }));
  const { workspaceId } = await person.call("open_workspace", { files });
  const { suiteId } = await person.call("run_suite", { workspaceId, deviceIds: [deviceId], wait: false });
  const report = () => person.call("get_suite", { suiteId });
  const statesAfter = async (ms: number) => {
    await sleep(ms);
    return (await report()).flows.map(({ state }) => state);
  };
  return { ...demo, control, report, statesAfter };
}

async function pausedAt(steps: string) {
  const suite = await started(steps);
  await nextPause(suite);
  return suite;
}

test("a phone that stays locked is given up, and the suite ends", async () => {
  const { statesAfter, report } = await pausedAt("- pressKey: Lock\n- launchApp");
  expect(await statesAfter(waitMs - 2000)).toEqual(["running", "pending"]);
  expect(await statesAfter(5000)).toEqual(["unknown", "skipped"]);
  expect(await report()).toMatchObject({
    status: "stopped",
    flows: [{ reason: { code: "device_locked" } }, { reason: { messageKey: "suite.noPhoneLeft" } }],
  });
});

test("a hand-over that nobody resumes fails its flow", async () => {
  const { statesAfter, report } = await pausedAt("- launchApp\n- askPerson: Log in");
  expect(await statesAfter(waitMs - 2000)).toEqual(["running", "pending"]);
  expect(await statesAfter(5000)).toEqual(["failed", "skipped"]);
  expect((await report()).flows[0]?.reason?.message).toMatch(/nobody resumed it.*Log in/);
});

test("a pause that the person began has no limit", async () => {
  const suite = await started("- launchApp\n- extendedWaitUntil: { visible: Never, timeout: 20000 }");
  await sleep(5000);
  await suite.control.touch(1, 1);
  await nextPause(suite);
  expect(await suite.statesAfter(2 * waitMs)).toEqual(["running", "pending"]);
});
