import { expect, test } from "vitest";
import type { Profile } from "../../demo/profile.ts";
import { createDemoEngine, eventually, sleep, type DemoEngine } from "../testing/demo-engine.ts";

type Lab = Awaited<ReturnType<DemoEngine["lab"]>>;

const runsOf = async ({ control }: Pick<Lab, "control">, program: string) =>
  (await control.commandLog()).filter(([name]) => name === program).length;

async function treeCheck({ script }: DemoEngine) {
  const [check] = (await script.call("doctor", { only: ["tree"] })).checks;
  return [check?.messageKey, check?.cause?.messageKey];
}

/** A session in Lab's counter, on a phone where the reader has proved itself. */
async function counter(profile?: Partial<Profile>) {
  const app = createDemoEngine();
  const lab = await app.lab(profile);
  await lab.tap("Counter");
  return { app, ...lab };
}

async function timed<Value>(work: Promise<Value>) {
  const startedAt = Date.now();
  return { ...(await work), ms: Date.now() - startedAt };
}

test("one dump proves the reader for the phone's build, and it runs only while a session has the phone", async () => {
  const lab = await counter({ dump: "noisy" });
  const { app, session, control, deviceId } = lab;
  const dumps = await runsOf(lab, "uiautomator");
  await lab.tap("Add");
  const tmpFiles = [expect.stringMatching(/-stayOn$/)];
  expect(await control.state()).toMatchObject({ treeReaderRunning: true, tmpFiles });

  await app.script.call("pause", { sessionId: session.sessionId });
  await eventually(async () => expect((await control.state()).treeReaderRunning).toBe(false));
  await session.close();
  await app.script.call("disconnect", { deviceId });
  await app.connectDemo();
  expect(await treeCheck(app)).toEqual(["tree.readable", undefined]);
  expect(await runsOf(lab, "uiautomator")).toBe(dumps);
  expect(await control.state()).toMatchObject({ treeReaderRunning: false, maxConcurrentDumps: 1 });

  await app.script.call("disconnect", { deviceId });
  await app.connectDemo({ apiLevel: 35 });
  expect(await treeCheck(app)).toEqual(["tree.readable", undefined]);
  expect(await runsOf(lab, "uiautomator")).toBe(dumps + 1);
});

test("a suite's flows share one start of the reader, which is gone a second after the last", async () => {
  const app = createDemoEngine();
  const { deviceId, control } = await app.connectDemo();
  await treeCheck(app);
  const text = "appId: com.example.lab\n---\n- assertVisible: Notes\n";
  const files = ["a.yaml", "b.yaml", "c.yaml"].map((path) => ({ path, text }));
  const { workspaceId } = await app.script.call("open_workspace", { files });
  const starts = async () =>
    (await control.commandLog()).filter((words) => words.at(-1)?.endsWith("Launcher")).length;
  const startsBefore = await starts();

  expect((await app.script.call("run_suite", { workspaceId, deviceIds: [deviceId] })).passed).toBe(true);
  expect(await starts()).toBe(startsBefore + 1);
  await sleep(1100);
  expect((await control.state()).treeReaderRunning).toBe(false);
});

test("the reader is gone when the connection ends", async () => {
  const { control } = await counter();
  await control.unplug();
  await eventually(async () => expect((await control.state()).treeReaderRunning).toBe(false));
});

test.each([
  [{ shellV2: false }, "tree.readerTooOld"],
  [{ treeReader: "fatal" }, "tree.readerEnded"],
  [{ treeReader: "aborts" }, "tree.readerEnded"],
  [{ treeReader: "silent" }, "tree.readerHung"],
  [{ treeReader: "disagrees" }, "tree.readerDisagrees"],
] as const)("a phone with %j gets dumps, and the doctor says why", async (profile, cause) => {
  const lab = await counter(profile);
  const starts = await runsOf(lab, "app_process");
  await lab.tap("Add");
  expect((await lab.lab()).counter).toBe(1);
  await lab.session.close();
  expect(await treeCheck(lab.app)).toEqual(["tree.dumped", cause]);
  expect(await runsOf(lab, "app_process")).toBe(starts);
  await sleep(100);
  expect(await lab.control.state()).toMatchObject({
    treeReaderRunning: false,
    maxConcurrentDumps: 1,
    tmpFiles: [],
  });
});

test.each(["hangs", "dies", "errors", "systemOnly", "cut"] as const)(
  "a reader that %s in a session loses no step, and is never beside a dump",
  async (treeReader) => {
    const { session, tap, control, lab: state } = await counter();
    await session.act({ action: "key", key: "back" });
    await tap("Form");
    await control.configure({ treeReader });
    expect(await tap("Name")).toMatchObject({ status: "confirmed" });
    expect(await session.act({ action: "type", text: "Ada" })).toMatchObject({ textCheck: "matches" });
    expect((await state()).fields.name).toBe("Ada");
    expect((await control.state()).maxConcurrentDumps).toBe(1);
  },
);

test("a reader that is killed once is started again, and no dump is needed", async () => {
  const lab = await counter();
  const dumps = await runsOf(lab, "uiautomator");
  await lab.control.killTreeReader();
  await lab.tap("Add");
  await lab.tap("Add");
  expect((await lab.lab()).counter).toBe(2);
  expect([await runsOf(lab, "uiautomator"), (await lab.control.state()).treeReaderRunning]).toEqual([
    dumps,
    true,
  ]);
});

test("a tool that holds the tree is named, and the reader comes back after it", async () => {
  const { app, session, control } = await counter();
  await session.close();
  await control.configure({ dump: "killed" });
  expect(await treeCheck(app)).toEqual(["tree.unreadable", "tree.inUse"]);
  await control.configure({ dump: "works" });
  expect(await treeCheck(app)).toEqual(["tree.readable", undefined]);
});

test("Android 6 is never sent the reader", async () => {
  const app = createDemoEngine();
  const phone = await app.connectDemo({ apiLevel: 23 });
  expect(await treeCheck(app)).toEqual(["tree.dumped", "tree.readerTooOld"]);
  expect(await runsOf(phone, "app_process")).toBe(1);
});

test("a screen with nothing to compare proves nothing", async () => {
  const app = createDemoEngine();
  const { control } = await app.connectDemo();
  await control.open("com.example.sketch");
  expect(await treeCheck(app)).toEqual(["tree.dumped", "tree.readerUnproven"]);
});

test("a screen that never idles has its tree, without the bars, the keys or a hidden node", async () => {
  const { session, tap, lab: state } = await counter();
  const labels = async () => (await session.observe({ elements: true })).elements?.map(({ label }) => label);
  await session.act({ action: "key", key: "back" });
  await tap("Video");
  expect(await labels()).toEqual(["Captions", "Video player"]);
  await tap("Captions");
  expect((await state()).captions).toBe(true);

  await session.act({ action: "key", key: "back" });
  await tap("Form");
  await tap("Name");
  expect(await labels()).not.toContain("q");
});

test("a touch on a bar is judged by the bar's own button", async () => {
  const { app, session, tap } = await counter();
  await tap("Home");
  const { steps } = await app.script.call("get_session", { sessionId: session.sessionId });
  expect(steps.at(-1)?.clearances).toMatchObject([{ label: "Home", targetChecked: true }]);
});

test("an unchanged screen costs no dumpsys and no new picture, to observe or to guard", async () => {
  const lab = await counter();
  await sleep(5000);
  const { image } = await lab.session.observe();
  const before = await runsOf(lab, "dumpsys");
  const { treeReads } = await lab.control.state();
  expect((await lab.session.observe()).image).toEqual(image);
  await lab.session.act({ action: "read_screen" });
  expect(await runsOf(lab, "dumpsys")).toBe(before);

  const tapping = lab.tap("Add");
  await eventually(async () => expect((await lab.lab()).counter).toBe(1));
  expect([await runsOf(lab, "dumpsys"), (await lab.control.state()).treeReads]).toEqual([
    before,
    treeReads + 3,
  ]);
  await tapping;
});

test("a screen that went off with no frame is noticed all the same", async () => {
  const { session, control, pointOf } = await counter();
  const point = await pointOf("Add");
  await control.sleep();
  expect(await session.refused({ action: "tap", ...point })).toMatchObject({ messageKey: "phone.asleep" });
  await control.wake();
  await session.observe();
  await control.sleep();
  expect((await session.observe()).locked).toBe(true);
});

test("a switch, a field and typed text wait for no page, and any other tap still does", async () => {
  const { session, tap, control, pointOf } = await counter({ maxFps: 30 });
  expect((await timed(tap("Add"))).ms).toBeGreaterThan(1000);
  await session.act({ action: "key", key: "back" });
  await tap("Form");
  await tap("Code");
  const typed = await timed(session.act({ action: "type", text: "Ada", ...(await pointOf("Name")) }));
  expect(typed).toMatchObject({ textCheck: "matches" });
  expect(typed.ms).toBeLessThan(1000);
  expect((await timed(session.act({ action: "type", text: " L" }))).ms).toBeLessThan(500);
  expect((await timed(session.act({ action: "key", key: "back" }))).ms).toBeLessThan(600);

  await session.act({ action: "open_link", id: "settings.wifi" });
  const toggled = await timed(tap("Wi-Fi"));
  expect(toggled).toMatchObject({ status: "confirmed", changed: true });
  expect(toggled.ms).toBeLessThan(700);
  await control.configure({ dropTaps: 1 });
  const lost = await timed(tap("Wi-Fi"));
  expect([lost.status, lost.ms > 1000]).toEqual(["no_effect", true]);
});

test("a slow reader is not waited for at the guard", async () => {
  const { session, tap, touchCount } = await counter({ treeReadMs: 900 });
  await session.observe({ elements: true });
  const before = await touchCount();
  const tapping = tap("Add");
  await sleep(200);
  expect(await touchCount()).toBe(before + 1);
  await tapping;
});

test("a flow does not wait for a page after stopping an app that is not in front", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { deviceId } = await connectDemo();
  const { steps } = await script.call("run_flow", {
    deviceIds: [deviceId],
    yaml: "- launchApp: com.example.notes",
  });
  expect(steps.map(({ action, timings }) => [action.action, timings.settleMs! < 600])).toEqual([
    ["stop_app", true],
    ["open_app", true],
  ]);
});
