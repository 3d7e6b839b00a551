import { expect, test } from "vitest";
import { flowOf, onTestApp, type View } from "../../testing/test-app-flows.ts";

const log = (text: string) => `{evalScript: "\${console.log(${text})}"}`;

/** A button, and a text that counts its taps. */
async function withCounter() {
  let count = 0;
  const total: View = { text: "Cups 0", at: [20, 140, 160, 40] };
  const button: View = { text: "Pour", at: [20, 80, 160, 40], onTap: () => (total.text = `Cups ${++count}`) };
  return { ...(await onTestApp([button, total])), count: () => count };
}

test("a called flow launches its own app, at any depth, and then the caller goes on", async () => {
  const { pass, app, count } = await withCounter();
  const notes = "com.example.notes";
  const files = {
    "main.yaml": flowOf("- runFlow: parts/middle.yaml\n- tapOn: pour", "", notes),
    "parts/middle.yaml": flowOf("- runFlow: start.yaml\n- tapOn: Pour", "", notes),
    "parts/start.yaml": flowOf("- launchApp"),
  };
  await pass("", { files });
  expect([app.launches.length, count()]).toEqual([1, 2]);
});

test("a flow or a script runs only while the screen meets its condition", async () => {
  const { pass, count } = await withCounter();
  const guarded = `- runScript: {when: {visible: "\${EMPTY}"}, file: log.js}
- runFlow: {when: {visible: "\${EMPTY}"}, file: pour.yaml}`;
  const files = { "pour.yaml": flowOf("- tapOn: Pour"), "log.js": "console.log('ran')" };
  const { logged } = await pass(`${guarded}\n${guarded}`, { files, env: { EMPTY: "Cups 0" } });
  expect([count(), logged]).toEqual([1, ["ran"]]);
});

test("a condition is false only for false, zero, null, undefined and nothing", async () => {
  const { pass } = await onTestApp();
  const values = ["true", "false", "'word'", "undefined", "", "null", "0", "42", "{a: 1}", "[]"];
  const steps = values.map(
    (value, at) => `- runFlow: {when: {true: "\${${value}}"}, commands: [${log(`${at}`)}]}`,
  );
  const { logged } = await pass(steps.join("\n"));
  expect(logged.map((at) => values[Number(at)])).toEqual(["true", "'word'", "42", "{a: 1}", "[]"]);
});

test("another platform's steps are left out, and a false condition does not wait for the screen", async () => {
  const { pass } = await withCounter();
  const platforms = ["iOS", "Web", "Android", "android"];
  const { logged, durationMs } = await pass(
    `${platforms.map((name) => `- runFlow: {when: {platform: ${name}}, commands: [${log(`'${name}'`)}]}`).join("\n")}
- runFlow: {when: {true: "\${1 > 2}", visible: Absent}, commands: [${log("'never'")}]}`,
    { limits: { optionalLimitMs: 20_000 } },
  );
  expect(logged).toEqual(["Android", "android"]);
  expect(durationMs).toBeLessThan(5000);
});

test("a block repeats a number of times, a computed number, or while a condition holds", async () => {
  const { pass, count } = await withCounter();
  await pass(`- repeat: {times: 2, commands: [tapOn: Pour]}
- assertVisible: Cups 2
- evalScript: \${output.guests = ['Ada', 'Bo', 'Cy']}
- repeat: {times: "\${output.guests.length}", commands: [tapOn: Pour]}
- assertVisible: Cups 5
- repeat: {while: {notVisible: Cups 7}, commands: [tapOn: Pour]}
- repeat:
    while: {true: "\${output.guests.length > 0}"}
    commands: [evalScript: "\${output.guests.pop()}", tapOn: Pour]`);
  expect(count()).toBe(10);
});

test("an optional step that fails is a warning, and the flow goes on", async () => {
  const { pass, count } = await withCounter();
  const { warnings } = await pass(`- tapOn: {text: Absent, optional: true}
- assertVisible: {text: Absent, optional: true}
- assertNotVisible: {text: Pour, optional: true}
- copyTextFrom: {id: absent, optional: true}
- assertTrue: {condition: "false", optional: true}
- extendedWaitUntil: {visible: {id: absent}, timeout: 1, optional: true}
- scrollUntilVisible: {element: {id: absent}, timeout: 1, optional: true}
- assertDarkMode: {optional: true}
- launchApp: {appId: com.example.absent, optional: true}
- tapOn: {text: Pour, optional: false}`);
  expect([warnings.length, count()]).toEqual([9, 1]);
});

test("a retry starts its block again after a failed check, but not after a script's error", async () => {
  const { pass, fail, count } = await withCounter();
  const retrying = (step: string) =>
    `- retry: {maxRetries: 3, commands: [tapOn: Pour, ${step}, ${log("'after'")}]}`;
  expect(await pass(retrying("assertVisible: Cups 2"))).toMatchObject({ retries: 1, logged: ["after"] });
  expect(count()).toBe(2);
  expect(await fail(retrying('evalScript: "${output.no.such}"'))).toMatchObject({ retries: 0, logged: [] });
  expect(count()).toBe(3);
});

test("a failure is marked at its own step, after the steps that were done, also in a called flow", async () => {
  const { fail } = await withCounter();
  const files = { "called.yaml": flowOf("- tapOn: Pour\n- assertVisible: Absent\n- tapOn: Pour") };
  const { steps, failedStep } = await fail("- tapOn: Pour\n- runFlow: called.yaml\n- tapOn: Pour", { files });
  expect(steps.map(({ verdict }) => verdict?.status)).toEqual(["confirmed", "confirmed", "failed"]);
  expect(failedStep).toMatchObject({ file: "called.yaml", line: 5 });
});

test("hooks run before and after the steps, and share output with them and with the caller", async () => {
  const { pass, app } = await onTestApp();
  const hooks = (
    name: string,
  ) => `onFlowStart: [runScript: {file: mark.js, env: {STAGE: ${name} begins}}, inputText: "<"]
onFlowComplete: [runScript: {file: mark.js, env: {STAGE: ${name} ends}}, inputText: ">", ${log("output.stage")}]`;
  const files = {
    "mark.js": "output.stage = STAGE",
    "called.yaml": flowOf(`- ${log("output.stage")}`, hooks("called")),
  };
  const steps = `- ${log("output.stage")}\n- runFlow: called.yaml\n- inputText: x\n- ${log("output.stage")}`;
  const { logged } = await pass(steps, { header: hooks("main"), files });
  expect(logged).toEqual(["main begins", "called begins", "called ends", "called ends", "main ends"]);
  expect(app.field.text).toBe("<<>x>");
});

test.each([
  ["start", ["start", "end"]],
  ["steps", ["start", "steps", "end"]],
  ["end", ["start", "steps", "end"]],
])("a failure in the %s fails the flow, which gets through %j", async (failing, expected) => {
  const { fail } = await onTestApp();
  const part = (name: string) => `[${log(`'${name}'`)}, assertTrue: "\${${name !== failing}}"]`;
  const header = `onFlowStart: ${part("start")}\nonFlowComplete: ${part("end")}`;
  expect((await fail(`- runFlow: {commands: ${part("steps")}}`, { header })).logged).toEqual(expected);
});
