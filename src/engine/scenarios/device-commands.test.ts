import { expect, test } from "vitest";
import type { Profile } from "../../demo/profile.ts";
import { createDemoEngine } from "../testing/demo-engine.ts";
import { storedText } from "../testing/runs.ts";
import { runInWorkspace } from "../testing/workspace-flow.ts";

const [shop, chat, lab] = ["shop", "chat", "lab"].map((name) => `com.example.${name}`) as [
  string,
  string,
  string,
];
const full = (...names: string[]) => names.map((name) => `android.permission.${name}`);
const location = full("ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION");

async function setUp(profile: Partial<Profile> = {}) {
  const demo = createDemoEngine();
  const { deviceId, control } = await demo.connectDemo(profile);
  const run = (appId: string, steps: string, params = {}) =>
    demo.script.call("run_flow", {
      deviceIds: [deviceId],
      yaml: `appId: ${appId}\n---\n${steps}`,
      params,
      limits: { findLimitMs: 2000 },
    });
  /** Approves these questions in order. Any other would go unanswered, and fail the run. */
  async function approving<Value>(running: Promise<Value>, ...actions: object[]) {
    for (const action of actions) await demo.answer("Approve", { action });
    return running;
  }
  const granted = async (app: string) => (await control.state()).permissions[app];
  return { demo, deviceId, control, run, approving, granted };
}

test("launch arguments reach the app with their types, and stay text in the shell", async () => {
  const { run } = await setUp();
  const { error } = await run(
    lab,
    `- launchApp:
    clearKeychain: true
    arguments: { on: true, quoted: "true", "\${KEY}": 4, big: 4000000000, ratio: 0.5, odd: "\${ODD}" }
- clearKeychain
${[
  "on (boolean): true",
  "quoted (string): true",
  "n (int): 4",
  "big (long): 4000000000",
  "ratio (double): 0.5",
  "odd (string): a'; b $HOME",
]
  .map((text) => `- assertVisible: ${JSON.stringify(text)}`)
  .join("\n")}`,
    { KEY: "n", ODD: "a'; b $HOME" },
  );
  expect(error).toBeNull();
});

test("only a workspace's flow that is not strict is granted everything, after one question", async () => {
  const { demo, deviceId, run, approving, granted } = await setUp();
  const launches = (header: string) =>
    runInWorkspace(demo, deviceId, `appId: ${shop}\n${header}---\n- launchApp\n- launchApp`);
  expect((await run(shop, "- launchApp")).outcome).toBe("completed");
  expect((await launches("strict: true\n")).outcome).toBe("completed");
  expect(await granted(shop)).toEqual([]);

  const refused = launches("");
  await demo.answer("Deny", { classes: ["security"] });
  expect((await refused).error?.code).toBe("approval_denied");
  expect(await granted(shop)).toEqual([]);

  const { error, steps } = await approving(launches(""), {
    action: "set_permissions",
    grant: location,
    revoke: [],
  });
  expect(error).toBeNull();
  expect(steps.filter(({ action }) => action.action === "set_permissions")).toHaveLength(1);
  expect(await granted(shop)).toEqual(location);
});

test.each([29, 34])("a named permission wins over `all`, wherever it stands, on API %i", async (apiLevel) => {
  const { run, approving, granted } = await setUp({ apiLevel });
  const steps = `- launchApp: { permissions: { camera: allow, microphone: "\${MIC}", photos: allow } }
- setPermissions: { permissions: { camera: allow, all: deny } }
- setPermissions: { permissions: { camera: allow, calendar: allow } }`;
  const running = run(chat, steps, { MIC: "allow" });
  const { error } = await approving(
    running,
    { grant: full("CAMERA", "RECORD_AUDIO") },
    { grant: [], revoke: full("RECORD_AUDIO") },
  );
  expect(error).toBeNull();
  expect(await granted(chat)).toEqual(full("CAMERA"));
});

test("a permission that Android withholds is recorded, and fails the step only if the flow names it", async () => {
  const { run, approving, granted } = await setUp();
  const all = await approving(run(chat, "- setPermissions: { permissions: { all: allow } }"), {});
  expect([all.outcome, all.steps[0]?.verdict?.status]).toEqual(["completed", "failed"]);
  expect(await granted(chat)).toContain("android.permission.MANAGE_EXTERNAL_STORAGE");
  const named = await approving(run(chat, "- setPermissions: { permissions: { sms: allow } }"), {});
  expect(named.error?.message).toContain("stayed as they were: android.permission.READ_SMS");

  expect((await approving(run(chat, "- clearState"), { action: "clear_app" })).error).toBeNull();
  expect(await granted(chat)).toEqual([]);
});

test("permissions are set for the user who has the phone", async () => {
  const { run, approving, granted, control } = await setUp({ currentUser: 10 });
  await approving(run(shop, "- setPermissions: { permissions: { location: allow } }"), {});
  expect(await granted(shop)).toEqual(location);
  await control.configure({ currentUser: 0 });
  expect(await granted(shop)).toEqual([]);
});

test("a missing app, or one that Android will not kill, fails only a strict flow", async () => {
  const { run } = await setUp();
  const strict = (app: string) => `${app}\nstrict: true`;
  expect((await run("com.example.absent", "- clearState\n- stopApp\n- killApp")).error).toBeNull();
  expect((await run(strict("com.example.absent"), "- clearState")).error?.code).toBe("app_not_found");
  expect((await run(lab, "- launchApp\n- killApp")).error).toBeNull();
  expect((await run(strict(lab), "- killApp")).error?.message).toContain("still running");
  const steps =
    "- tapOn: Counter\n- pressKey: Home\n- killApp\n- launchApp: { stopApp: false }\n- assertVisible: Add";
  expect((await run(strict(lab), steps)).error).toBeNull();
});

test("the screen stays turned after the run, although dumps put the rotation back", async () => {
  const { run, approving, control } = await setUp({ treeReader: "fatal" });
  const steps = `- launchApp
- assertVisible: Splash
- setOrientation: LANDSCAPE_LEFT
- setOrientation: landscapeLeft
- assertVisible: Splash
- setOrientation: { orientation: LANDSCAPE_RIGHT }
- tapOn: Splash`;
  const { error } = await approving(
    run(lab, steps),
    { orientation: "landscape_left" },
    { orientation: "landscape_right" },
  );
  expect(error).toBeNull();
  expect(await control.state()).toMatchObject({ rotation: 3, userRotation: "3", lab: { page: "Splash" } });
});

test("modes are set, toggled and checked", async () => {
  const { run, approving } = await setUp();
  const steps = `- launchApp: { arguments: { page: device } }
- setAirplaneMode: disabled
- setAirplaneMode: enabled
- assertVisible: Offline
- toggleAirplaneMode
- assertVisible: Online
- assertLightMode
- toggleDarkMode
- assertDarkMode
- setDarkMode: { value: disabled }
- assertDarkMode`;
  const changes = [
    ["airplane", true],
    ["airplane", false],
    ["dark", true],
    ["dark", false],
  ];
  const {
    error,
    flow,
    steps: done,
  } = await approving(run(lab, steps), ...changes.map(([mode, enabled]) => ({ mode, enabled })));
  expect([error?.messageKey, flow?.mismatch?.line]).toEqual(["device.notDark", 13]);
  const waits = done.filter(({ action }) => "mode" in action && action.mode === "airplane");
  expect(Math.max(...waits.map(({ timings }) => timings.settleMs ?? 0))).toBeLessThan(600);
});

test("the location moves at the given speed, and is real again after the run", async () => {
  const { run, approving, control } = await setUp();
  const steps = `- launchApp: { arguments: { page: device } }
- setLocation: { latitude: -33.8568, longitude: "151.2153" }
- assertVisible: At -33.8568, 151.2153
- travel: { points: ["0,0", "0.01, 0"], speed: 278 }
- assertVisible: At 0.0100, 0.0000`;
  const { error, steps: done } = await approving(run(lab, steps), {}, {});
  expect(error).toBeNull();
  // It changes little on the screen, after which a tap would wait a second for a page.
  expect(done.find(({ action }) => action.action === "set_location")?.timings.settleMs).toBeLessThan(600);
  const fixes = (await control.commandLog()).filter(
    (argv) => argv.includes("gps") && argv.includes("--location"),
  );
  const latitudes = fixes.map((argv) => parseFloat(argv[argv.indexOf("--location") + 1]!));
  expect(latitudes.filter((each) => each > 0 && each < 0.01).length).toBeGreaterThanOrEqual(3);
  expect((await control.state()).mockLocation).toBeNull();
});

test("what an old phone cannot do is refused with nothing asked or sent", async () => {
  const { run } = await setUp({ apiLevel: 27 });
  for (const step of [
    "setLocation: { latitude: 1, longitude: 2 }",
    "setAirplaneMode: enabled",
    "toggleDarkMode",
  ])
    expect((await run(lab, `- ${step}`)).error).toMatchObject({
      messageKey: "device.tooOld",
      executionState: "not_executed",
    });
});

test("media is added to the gallery, and a missing file is refused before the run", async () => {
  const { demo, deviceId, approving } = await setUp();
  const files = { "media/it's #1.png": "picture", "clip.mp4": "video", "empty.gif": "" };
  const run = (steps: string) => runInWorkspace(demo, deviceId, `appId: ${lab}\n---\n${steps}`, files);
  const steps = `- addMedia: ["media/it's #1.png", clip.mp4]
- launchApp: { arguments: { page: device } }
- assertVisible: "Gallery: it's #1.png"
- addMedia: { files: [empty.gif] }`;
  const { error } = await approving(
    run(steps),
    { name: "it's #1.png" },
    { name: "clip.mp4" },
    { name: "empty.gif" },
  );
  expect(error?.message).toContain("The gallery does not list the file");
  await expect(run("- addMedia: [clip.mp4, absent.png]")).rejects.toThrow(/absent\.png/);
});

test("a link that an app has claimed opens in the browser when the flow says so", async () => {
  const { run, control } = await setUp();
  const link = "https://shop.example.com/product/notebook";
  await run(shop, `- openLink: { link: "${link}", autoVerify: true }`);
  expect((await control.state()).foreground.package).toBe(shop);
  await run(shop, `- openLink: { link: "${link}", browser: true }`);
  expect((await control.state()).foreground.package).toBe("com.example.browser");
});

test("autoVerify taps through the browser's first start", async () => {
  const { demo, deviceId, run, control } = await setUp({ browserWelcome: true });
  await demo.person.call("mark_test_phone", { deviceId, apps: ["com.example.browser"] });
  expect(
    (await run(shop, '- openLink: { link: "https://example.com/a", autoVerify: true }')).error,
  ).toBeNull();
  expect((await control.state()).browser.visited).toEqual(["https://example.com/a"]);
});

test("expressions work in options, and arguments keep their types beside them", async () => {
  const { demo, deviceId, run, control, granted } = await setUp();
  await demo.person.call("mark_test_phone", { deviceId, apps: [chat] });
  const steps = `- setPermissions: { appId: ${chat}, permissions: { camera: "\${CAMERA || 'allow'}" } }
- launchApp: { stopApp: "\${1 > 0}", arguments: { "\${'a' + 'b'}": "\${1 + 2}", n: 4.5, s: "4" } }
- assertVisible: "n (double): 4.5"
- assertVisible: "s (string): 4"
- assertVisible: "ab (string): 3"
- travel: { points: ["2,3"], speed: "\${2 * 2}" }
- assertVisible: At 2.0000, 3.0000
- setLocation: { latitude: "\${LAT}", longitude: 5 }
- assertVisible: At 4.5000, 5.0000
- setOrientation: \${TURN}`;
  expect((await run(lab, steps, { LAT: "4.5", TURN: "UPSIDE_DOWN" })).error).toBeNull();
  expect([await granted(chat), (await control.state()).rotation]).toEqual([full("CAMERA"), 2]);
});

test("a password or a token in env is kept out of the record, as in a suite", async () => {
  const { demo, deviceId } = await setUp();
  const { flow } = await demo.script.call("run_flow", {
    deviceIds: [deviceId],
    yaml: "- assertDarkMode\n- inputText: ${PASSWORD}",
    env: { PASSWORD: "correct-horse", API_TOKEN: "battery-staple", CITY: "Oslo" },
  });
  expect(await storedText()).not.toMatch(/correct-horse|battery-staple|Oslo/);
  const again = { deviceIds: [deviceId], yaml: flow!.source, env: flow!.env };
  expect((await demo.script.refusal("run_flow", again)).messageKey).toBe("flow.envNotKept");
});
