import { expect, test } from "vitest";
import { flowOf, onTestApp, testPackage, type FlowOptions } from "../../testing/test-app-flows.ts";

/** Gives each text that a passing flow typed, and checks that the app's field got them all. */
async function typedBy(steps: string, options?: FlowOptions) {
  const { pass, app } = await onTestApp();
  const texts = (await pass(steps, options)).steps.flatMap(({ action }) =>
    action.action === "type" ? action.text : [],
  );
  expect(app.field.text).toBe(texts.join(""));
  return texts;
}

const types = (...texts: string[]) => texts.map((text) => `- inputText: ${text}`).join("\n");

test("a value is text, may be computed with, and is left alone after a backslash", async () => {
  const steps = types("${X}", "${X + Y}", "${Number(X) + Number(Y)}", "\\${X} is ${X}", "${null ?? 'else'}");
  const header = "jsEngine: graaljs\nenv: {X: 4, Y: 5}";
  expect(await typedBy(steps, { header })).toEqual(["4", "45", "9", "${X} is 4", "else"]);
});

test("punctuation arrives whole, from the run and from the header", async () => {
  const marks = String.raw`~$&*(){}|:"<>?[]\\;',./#!`;
  const options = { env: { GIVEN: marks }, header: `env:\n  WRITTEN: |-\n    ${marks}` };
  expect(await typedBy(types("${GIVEN}", "${WRITTEN}"), options)).toEqual([marks, marks]);
});

test("a value of the run fills an app, a pattern, a link and a place", async () => {
  const { pass, touches, app, control } = await onTestApp([
    { id: "brew", text: "Brew", at: [20, 80, 160, 40] },
  ]);
  await pass(
    `- launchApp: {appId: "\${APP}"}
- tapOn: {id: ".*\${WORD}.*"}
- tapOn: {text: ".*\${WORD}.*"}
- assertNotVisible: {text: ".*\${OTHER}.*"}
- assertNotVisible: {id: ".*\${OTHER}.*"}
- openLink: https://test.example.com/\${PAGE}
- setLocation: {latitude: "\${NORTH}", longitude: "\${EAST}"}`,
    { env: { APP: testPackage, WORD: "rew", OTHER: "pour", PAGE: "teas/7", NORTH: "48.2", EAST: "-16.37" } },
  );
  expect(await touches()).toHaveLength(2);
  expect(app.launches.map(({ data }) => data)).toEqual([undefined, "https://test.example.com/teas/7"]);
  expect((await control.commandLog()).flat()).toContain("48.2,-16.37");
});

test("the header's app may be a value with a default, which the start hook sees too", async () => {
  const { pass, app } = await onTestApp();
  const header = `env: {APP: "\${APP || '${testPackage}'}"}\nonFlowStart: [launchApp]`;
  const files = { "main.yaml": flowOf("- evalScript: ${console.log(APP)}", header, "${APP}") };
  expect((await pass("", { files })).logged).toEqual([testPackage]);
  expect(app.launches).toHaveLength(1);
});

test("a called flow sees its caller's values, and the innermost wins", async () => {
  const files = {
    "outer.yaml": flowOf(`${types("${TEA}", "${CUP}")}\n- runFlow: {file: inner.yaml, env: {TEA: white}}`),
    "inner.yaml": flowOf(types("${TEA}")),
    "own.yaml": flowOf(types("${POT}"), "env: {POT: iron}"),
  };
  const steps = `- runFlow: {file: outer.yaml, env: {TEA: green}}
- inputText: \${POT}
- runFlow: own.yaml
- runFlow: {env: {TEA: black}, commands: [{inputText: "\${TEA}"}]}`;
  const options = { files, env: { CUP: "tall" }, header: "env: {POT: clay}" };
  expect(await typedBy(steps, options)).toEqual(["green", "tall", "white", "clay", "iron", "black"]);
});

test("a value may be handed on under its own name or another", async () => {
  const options = {
    env: { TEA: "mint" },
    header: 'env: {COPY: "${TEA}", TEA: "${TEA}"}',
    files: { "called.yaml": flowOf(types("${PASSED}", "${COPY}", "${TEA}")) },
  };
  const steps = '- runFlow: {file: called.yaml, env: {PASSED: "${COPY}", TEA: "${TEA}"}}';
  expect(await typedBy(steps, options)).toEqual(["mint", "mint", "mint"]);
});

test("no block or script changes a value for the steps after it", async () => {
  const log = '{evalScript: "${console.log(LEVEL === String(LEVEL), LEVEL)}"}';
  const { pass } = await onTestApp();
  const { logged } = await pass(
    `- runFlow:
    env: {LEVEL: 2}
    commands:
      - runScript: {file: log.js, env: {LEVEL: 9}}
      - runScript: assign.js
      - runFlow: {env: {LEVEL: 3}, commands: [${log}]}
      - ${log}
- runFlow: {commands: [${log}]}`,
    { header: "env: {LEVEL: 1}", files: { "log.js": "console.log(LEVEL)", "assign.js": "LEVEL = 7" } },
  );
  expect(logged).toEqual(["9", "true 3", "true 2", "true 1"]);
});

test("scripts share output, take values, and know the top-level flow's file", async () => {
  const files = {
    "first.js": "output.last = 'first'; output.first = {file: MAESTRO_FILENAME}",
    "parts/second.js": "output.last = 'second'; output.second = {file: MAESTRO_FILENAME}",
    "parts/called.yaml": flowOf("- runScript: second.js"),
    "greet.js": "output.last = `Hi ${who}`",
  };
  const steps = `- runScript: first.js
${types("${output.last}")}
- runFlow: parts/called.yaml
${types("${output.last}", "${output.first.file}", "${output.second.file}")}
- runScript: {file: greet.js, env: {who: "\${'A' + 'da'}"}}
${types("${output.last}")}
- evalScript: \${output.sum = 2 + 3}
- evalScript: "\${output.last = 'Sum: ' + output.sum}"
${types("${output.sum}", "${output.last}")}`;
  expect(await typedBy(steps, { files })).toEqual([
    "first",
    "second",
    "main",
    "main",
    "Hi Ada",
    "5",
    "Sum: 5",
  ]);
});

test("copied text is pasted, scripts can only read it, and the phone's clipboard is left alone", async () => {
  const { pass, app, fieldView, control } = await onTestApp();
  app.show(fieldView, { id: "org.other:id/code", text: "Blend 12", at: [20, 250, 160, 40] });
  await pass(`- copyTextFrom: {id: code}
- pasteText
- inputText: "\${', ' + maestro.copiedText.toUpperCase()}"
- setClipboard: ", set!"
- evalScript: \${maestro.copiedText = 'overwritten'}
- pasteText`);
  expect(app.field.text).toBe("Blend 12, BLEND 12, set!");
  expect((await control.state()).clipboardWrites).toEqual([]);
});

test("random inputs have the length and the form of their kind", async () => {
  const kinds = ["Text", "Number", "Text: {length: 5}", "Number: {length: 5}", "Email", "PersonName"];
  const forms = [/^[a-z]{8}$/, /^\d{8}$/, /^[a-z]{5}$/, /^[1-9]\d{4}$/, /^\S+@\S+$/, /^\S+ \S+$/];
  expect(await typedBy(kinds.map((kind) => `- inputRandom${kind}`).join("\n"))).toEqual(
    forms.map((form) => expect.stringMatching(form)),
  );
});

test("the file's name, the phone and the shard are values", async () => {
  const { pass, deviceId } = await onTestApp();
  const { screenshots } = await pass(
    "- takeScreenshot: ${MAESTRO_FILENAME} ${MAESTRO_DEVICE_UDID} ${MAESTRO_SHARD_ID} ${MAESTRO_SHARD_INDEX}",
  );
  expect(screenshots.map(({ name }) => name)).toEqual([`main ${deviceId} 1 0`]);
});
