import { expect, test } from "vitest";
import { toBytes } from "../../demo/io/bytes.ts";
import { FileError } from "../../demo/shell/file-system.ts";
import { Locks } from "../locks.ts";
import { bridgedPhone } from "../testing/bridged-phone.ts";
import { createDemoEngine, eventually, sleep } from "../testing/demo-engine.ts";
import type { TestDeps } from "../testing/test-engine.ts";

const adbKeyboard = "com.android.adbkeyboard/.AdbIME";
const stayOn = "global stay_on_while_plugged_in";
/** No process has this id, so the connection that wrote the file has ended. */
const leftFile = (setting: string) => `/data/local/tmp/tapline-original-99999-1-${setting}`;

/** Connects the bridged phone, by default from a browser profile that has never seen it. */
async function connect(deps?: TestDeps) {
  const demo = createDemoEngine(deps);
  const again = () => demo.person.call("connect_once", { kind: "bridge", url: "ws://127.0.0.1:9000/" });
  const { deviceId } = await again();
  // As a page that has gone, it does not come back by itself.
  const lose = async (drop: () => void) => {
    drop();
    await demo.script.expectDevice({ state: "offline" });
    await demo.person.call("disconnect", { deviceId });
  };
  return { ...demo, deviceId, again, lose, open: () => demo.script.openSession(deviceId) };
}

test.each([23, 35])("another profile puts back what a lost one left changed, on API %i", async (apiLevel) => {
  const { control, drop, out } = bridgedPhone({ apiLevel, shellV2: apiLevel > 23 });
  await out(`settings put ${stayOn} 2`);
  const lost = await connect();
  await lost.open();
  await lost.lose(drop);
  expect(control.state().stayOn).toBe("7");

  await connect();
  expect(control.state().stayOn).toBe("2");
  expect(control.state().tmpFiles.join()).not.toContain("original");
  // The first profile has no old value that it could put back later.
  await out(`settings put ${stayOn} 7`);
  await lost.again();
  expect(control.state().stayOn).toBe("7");
  expect(await lost.person.call("unrestored_phones", {})).toEqual([]);
});

test("the keyboard comes back after a connection that ended while typing", async () => {
  const { control, drop, out } = bridgedPhone({ scrcpy: "crashesAtStart", adbKeyboard: "installed" });
  const keyboards = () => out("settings get secure default_input_method; ime list -s");
  const before = await keyboards();
  const lost = await connect();
  control.configure({ commandDelaysMs: { am: 5000 } });
  const typing = lost.engine.devices
    .require(lost.deviceId)
    .requirePhone()
    .prepareText("你好", new AbortController().signal);
  const failed = typing.then((send) => send(new AbortController().signal)).catch(() => "lost");
  await eventually(() => expect(control.state().inputMethod).toBe(adbKeyboard));
  await lost.lose(drop);
  expect(await failed).toBe("lost");

  control.configure({ commandDelaysMs: {} });
  await connect();
  expect(await keyboards()).toBe(before);
});

test("another profile puts back the real location and the rotation lock", async () => {
  const { control, drop, out } = bridgedPhone({ treeReader: "fatal" });
  const lost = await connect();
  const phone = lost.engine.devices.require(lost.deviceId).requirePhone();
  await phone.controls.prepareJourney({ points: [{ latitude: 1, longitude: 2 }], speed: 1 })(
    phone.connection,
  );
  control.configure({ commandDelaysMs: { uiautomator: 5000 } });
  const failed = phone.inspectTree(null).catch(() => "lost");
  await eventually(() => expect(control.state().dumpsRunning).toBe(1));
  await sleep(1000);
  await lost.lose(drop);
  expect(await failed).toBe("lost");
  // As a dump does that ends in a landscape app.
  await out("settings put system user_rotation 1");
  expect(control.state().mockLocation).not.toBeNull();

  await connect();
  expect(control.state()).toMatchObject({ mockLocation: null, userRotation: "0", tmpFiles: [] });
});

test("a run in another profile is left alone for as long as it is connected", async () => {
  const { control, drop } = bridgedPhone();
  const waiting = await connect();
  const running = await connect();
  await running.open();
  await (await waiting.open()).close();
  expect(control.state().stayOn).toBe("7");

  await running.lose(drop);
  const session = await waiting.open();
  // It has the true original, so one more profile finds nothing to put back.
  await connect();
  expect(control.state().stayOn).toBe("7");
  await session.close();
  expect(control.state().stayOn).toBe("0");
  // The clipboard helper's files go once it has started.
  await eventually(() => expect(control.state().tmpFiles).toEqual([]));
});

test("the real location comes back although something has withdrawn the shell's right to mock it", async () => {
  const { control, out } = bridgedPhone();
  const { engine, deviceId, open } = await connect();
  const session = await open();
  const { controls, connection } = engine.devices.require(deviceId).requirePhone();
  await controls.prepareJourney({ points: [{ latitude: 1, longitude: 2 }], speed: 1 })(connection);
  await out("appops set 2000 android:mock_location deny");
  await session.close();
  expect(control.state().mockLocation).toBeNull();
});

test("a profile knows that its own connection has ended before the phone does", async () => {
  const { control, drop } = bridgedPhone({ scrcpy: "crashesAtStart" });
  const { open, lose, again } = await connect();
  await open();
  await lose(() => drop({ isPhoneTold: false }));
  await again();
  expect(control.state().stayOn).toBe("0");
});

test("the old value is kept even if the waiting process does not answer", async () => {
  const { control, drop } = bridgedPhone({ commandDelaysMs: { cat: 5000 } });
  const lost = await connect();
  control.configure({ commandDelaysMs: {} });
  await lost.open();
  await lost.lose(drop);
  expect(control.state().tmpFiles).toContainEqual(expect.stringMatching(/^tapline-original-0-\d+-stayOn$/));
  await connect();
  expect(control.state().stayOn).toBe("0");
});

test("what the owner has chosen since stays", async () => {
  const { control, files, out } = bridgedPhone({ adbKeyboard: "installed" });
  const { inputMethod } = control.state();
  files.write(leftFile("stayOn"), toBytes('"0"'));
  files.write(leftFile("keyboard"), toBytes('{"id":"com.example.old/.Keys","disableAdbKeyboard":true}'));
  await out(`settings put ${stayOn} 1; ime enable ${adbKeyboard}`);
  await connect();
  expect(control.state()).toMatchObject({ stayOn: "1", inputMethod, tmpFiles: [] });
  expect(await out("ime list -s")).not.toContain(adbKeyboard);
});

test("a setting that the phone refuses is tried again, and does not hold up the others", async () => {
  const { control, files, out } = bridgedPhone({ adbKeyboard: "installed" });
  const { inputMethod: id } = control.state();
  files.write(leftFile("keyboard"), toBytes(JSON.stringify({ id, disableAdbKeyboard: true })));
  files.write(leftFile("stayOn"), toBytes("null"));
  await out(`settings put ${stayOn} 7; ime enable ${adbKeyboard}; ime set ${adbKeyboard}`);
  control.configure({ imeDenied: true });
  await connect();
  expect(control.state()).toMatchObject({ stayOn: null, inputMethod: adbKeyboard });
  control.configure({ imeDenied: false });
  await connect();
  expect(control.state()).toMatchObject({ inputMethod: id, tmpFiles: [] });
});

test("a damaged file changes nothing and is removed, and an unknown one is left", async () => {
  const { control, files, out } = bridgedPhone({ adbKeyboard: "installed" });
  await out(`settings put ${stayOn} 7; ime enable ${adbKeyboard}; ime set ${adbKeyboard}`);
  const contents = {
    stayOn: '"0; echo text"',
    userRotation: "",
    keyboard: '{"id":"--help","disableAdbKeyboard":true}',
    realLocation: "tru",
    brightness: '"1"',
  };
  for (const [setting, text] of Object.entries(contents)) files.write(leftFile(setting), toBytes(text));
  const before = control.commandLog().length;
  await connect();
  const commands = control.commandLog().map((argv) => argv.join(" "));
  expect(commands.slice(before).filter((line) => /^(settings (put|delete)|ime|appops)/.test(line))).toEqual(
    [],
  );
  expect(control.state().tmpFiles).toEqual(["tapline-original-99999-1-brightness"]);
});

test("a setting is not changed if its original cannot be written", async () => {
  const { control, files } = bridgedPhone({ scrcpy: "crashesAtStart" });
  const { open } = await connect();
  files.write = () => {
    throw new FileError("/data", "No space left on device");
  };
  expect((await open()).observation.locked).toBe(false);
  expect(control.state().stayOn).toBe("0");
});

test("what an earlier release stored in the browser is put back once, after its tab has let go", async () => {
  const { control, out } = bridgedPhone();
  const { engine, deviceId, person, again } = await connect();
  const { identity } = engine.devices.require(deviceId).requirePhone();
  const reconnect = () => person.call("disconnect", { deviceId }).then(again);
  await out(`settings put ${stayOn} 7`);
  await engine.store.updatePreference("owedSettings", () => ({ [identity]: { stayOn: "3" } }));
  const release = await new Locks(engine.locks).acquire(`tapline-borrower:${identity}`, "shared");
  await reconnect();
  expect(control.state().stayOn).toBe("7");
  expect(await person.call("unrestored_phones", {})).toEqual([deviceId]);

  await release();
  await reconnect();
  expect(control.state().stayOn).toBe("3");
  expect(await person.call("unrestored_phones", {})).toEqual([]);
});
