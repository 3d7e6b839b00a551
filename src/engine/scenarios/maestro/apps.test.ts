import { expect, test } from "vitest";
import { onTestApp, testPackage } from "../../testing/test-app-flows.ts";

test("a launch restarts the app unless told not to, and clears it only when told to", async () => {
  const { pass, app } = await onTestApp();
  await pass("- inputText: kept\n- pressKey: Home\n- launchApp: {stopApp: false}\n- assertVisible: kept");
  expect(app.launches).toHaveLength(0);
  await pass("- clearKeychain\n- launchApp: {clearKeychain: true}");
  expect([app.launches.length, app.field.text]).toEqual([1, "kept"]);
  await pass("- launchApp: {clearState: true}");
  expect([app.launches.length, app.field.text]).toEqual([2, ""]);
});

test("a missing app fails its launch", async () => {
  const { fail } = await onTestApp();
  expect((await fail("- launchApp: {appId: com.example.absent, clearState: true}")).reason?.code).toBe(
    "app_not_found",
  );
});

test("stopApp, killApp and clearState take the flow's app, or the one that they name", async () => {
  const { pass, control } = await onTestApp();
  const notes = "com.example.notes";
  await pass(["killApp", "stopApp", "clearState"].map((name) => `- ${name}: ${notes}\n- ${name}`).join("\n"));
  const verbs = ["kill", "force-stop", "clear"];
  const sent = (await control.commandLog()).flatMap((argv) =>
    verbs.filter((verb) => argv.includes(verb)).map((verb) => [verb, argv.at(-1)]),
  );
  expect(sent).toEqual(verbs.flatMap((verb) => [notes, testPackage].map((name) => [verb, name])));
});

test("a launch grants every permission, unless it lists its own", async () => {
  const { pass, control } = await onTestApp();
  const grantedAfter = async (step: string) => {
    await pass(`- ${step}`);
    return (await control.state()).permissions[testPackage]?.map((name) => name.split(".").at(-1)).sort();
  };
  expect(await grantedAfter("launchApp: {permissions: {sms: allow}}")).toEqual(["READ_SMS"]);
  expect(await grantedAfter("launchApp")).toEqual(["CAMERA", "POST_NOTIFICATIONS", "READ_SMS"]);
  expect(await grantedAfter("setPermissions: {permissions: {camera: unset}}")).toEqual([
    "POST_NOTIFICATIONS",
    "READ_SMS",
  ]);
  expect(await grantedAfter("launchApp: {permissions: {all: deny, camera: allow}}")).toEqual(["CAMERA"]);
  expect(await grantedAfter("launchApp: {permissions: {all: deny}}")).toEqual([]);
});

test("launch arguments keep their types, and a value may be a name or part of a text", async () => {
  const { pass, app } = await onTestApp();
  await pass('- launchApp: {arguments: {hot: true, "${NAME}": 3, litres: 2.0, note: "Hot: ${HOT}"}}', {
    header: "env: {NAME: cups, HOT: true}",
  });
  expect(app.launches).toMatchObject([
    {
      extras: { hot: "true", cups: "3", litres: expect.stringMatching(/^2(\.0)?$/), note: "Hot: true" },
      extraTypes: { hot: "boolean", cups: "int", litres: "double" },
    },
  ]);
});

test("a link opens its app, or the browser if the step says so", async () => {
  const { pass, app, control } = await onTestApp();
  const [first, second, third] = [1, 2, 3].map((page) => `https://test.example.com/${page}`);
  await pass(`- openLink: ${first}
- openLink: {link: "${second}", autoVerify: true}
- openLink: {link: "${third}", browser: true}`);
  expect(app.launches.map(({ data }) => data)).toEqual([first, second]);
  expect((await control.state()).browser.visited).toEqual([third]);
});

test("the screen takes each orientation, written or from a value", async () => {
  const { pass, fail, control } = await onTestApp();
  const rotations = { LANDSCAPE_LEFT: 1, UPSIDE_DOWN: 2, LANDSCAPE_RIGHT: 3, PORTRAIT: 0 };
  for (const [name, rotation] of Object.entries(rotations)) {
    await pass(`- setOrientation: ${rotation % 2 === 0 ? name : "${TURN}"}`, {
      header: `env: {TURN: ${name}}`,
    });
    expect((await control.state()).rotation).toBe(rotation);
  }
  const { reason } = await fail("- setOrientation: ${TURN}", { header: "env: {TURN: askew}" });
  expect(reason?.message).toContain("“askew” is not supported");
});

test("airplane mode and dark mode are set, toggled and checked", async () => {
  const { pass, fail, control } = await onTestApp();
  expect((await fail("- assertDarkMode")).reason?.messageKey).toBe("device.notDark");
  await pass(`- setDarkMode: enabled
- assertDarkMode
- setDarkMode: disabled
- assertLightMode
- toggleDarkMode
- setAirplaneMode: enabled`);
  expect((await control.state()).settings).toMatchObject({ darkTheme: true, airplaneMode: true });
  await pass("- setAirplaneMode: disabled\n- toggleAirplaneMode");
  expect((await control.state()).settings).toMatchObject({ airplaneMode: true });
});

test("a journey passes through each of its points, in order", async () => {
  const { pass, control } = await onTestApp();
  const points = ["1,1", "1.1,1", "1.1,1.1", "1,1.1"];
  await pass(`- travel: {points: ${JSON.stringify(points)}, speed: 6000}`);
  const fixes = (await control.commandLog()).flatMap((argv) =>
    argv.includes("gps") && argv.includes("--location") ? argv[argv.indexOf("--location") + 1]! : [],
  );
  expect([...new Set(fixes)].filter((fix) => points.includes(fix))).toEqual(points);
});

test("each media file reaches the gallery", async () => {
  const { pass } = await onTestApp();
  const files = { "media/cup.png": "a picture", "media/pour.mp4": "a video" };
  const { steps } = await pass(
    `- addMedia: [./media/cup.png, media/pour.mp4, media/cup.png]
- launchApp: {appId: com.example.lab, arguments: {page: device}}
- assertVisible: "Gallery: cup.png"
- assertVisible: "Gallery: pour.mp4"`,
    { files },
  );
  expect(steps.filter(({ action }) => action.action === "add_media")).toHaveLength(3);
});

test("screenshots and recordings are kept under their names, and a crop has its element's size", async () => {
  const { pass, person, engine } = await onTestApp([{ id: "card", text: "Tea", at: [20, 80, 120, 90] }]);
  const { sessionId, screenshots } = await pass(`- startRecording: films/\${MAESTRO_FILENAME}
- takeScreenshot: stills/whole
- stopRecording
- takeScreenshot: {path: part, cropOn: {id: card}}
- startRecording: unfinished`);
  const sizes = screenshots.map(async ({ name, observationId }) => {
    const { value } = (await engine.api.screenshot(observationId)) as { value: Blob };
    const { width, height } = await createImageBitmap(value);
    return [name, width, height];
  });
  expect(await Promise.all(sizes)).toEqual([
    ["stills/whole", 272, 600],
    ["part", 120, 90],
  ]);
  const recordings = await person.call("list_artifacts", { sessionId: sessionId! });
  expect(recordings.map(({ name, file }) => [name, file?.type])).toEqual([
    ["films/main", "video/webm"],
    ["unfinished", "video/webm"],
  ]);
});
