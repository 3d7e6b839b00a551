import { expect, test, vi } from "vitest";
import { videoPage } from "../apps/lab/motion-pages.ts";
import { newPhone } from "../testing/test-phone.ts";

test("cur= follows the override and the rotation, and wm size only the override", async () => {
  const { phone, out } = newPhone({ sizeOverride: { width: 720, height: 1600 } });
  phone.rotate(3);
  expect(await out("wm size")).toBe("Physical size: 1080x2400\nOverride size: 720x1600\n");
  expect(await out("dumpsys window displays")).toMatch(/ cur=1600x720 .*mRotation=3 /s);
});

test.for([
  [24, "mShowingLockscreen", "StatusBar"],
  [26, "mDreamingLockscreen", "StatusBar"],
  [28, "isStatusBarKeyguard", "StatusBar"],
  [30, "mIsShowing", "NotificationShade"],
  [35, "isKeyguardShowing", "NotificationShade"],
] as const)("API %i tells of the lock by %s, and focuses %s", async ([apiLevel, field, window]) => {
  const { phone, out } = newPhone({ apiLevel });
  expect(await out("dumpsys window")).toContain(`${field}=false`);
  phone.keyguard.setLocked(true);
  expect(await out("dumpsys window")).toContain(`${field}=true`);
  expect(await out("dumpsys window | grep mCurrentFocus")).toContain(` u0 ${window}}`);
  expect(await out("dumpsys window | grep mFocusedApp")).toContain("com.android.launcher3/");
});

test("a foldable lists its cover first, and warns when screencap is given no display", async () => {
  const { sh, out } = newPhone({ foldable: true, screencapFails: true });
  expect(await out("dumpsys window displays")).toMatch(
    /mDisplayId=1 .*SubHomeActivity.*mDisplayId=0 .*Launcher/s,
  );
  const id = /displayId=0, uniqueId='local:(\d{19})'/.exec(await out("dumpsys display"))![1]!;
  expect((await out("dumpsys SurfaceFlinger --display-id")).split("\n")[1]).toContain(`Display ${id} `);
  expect((await sh("screencap -p")).stderr).toHaveLength(347);
  expect(await sh(`screencap -p -d ${id}`)).toMatchObject({ stdout: "", stderr: "" });
});

test("with a null focus, only the resumed activity names the app", async () => {
  const { out } = newPhone({ nullFocus: true });
  expect(await out("dumpsys window | grep Focus")).not.toContain("launcher3");
  expect(await out("dumpsys activity activities | grep topResumedActivity")).toContain("launcher3");
});

test("two launcher activities resolve to the chooser", async () => {
  const { out } = newPhone({ twoLaunchers: true });
  expect(await out("cmd package resolve-activity --brief com.example.notes")).toContain("ResolverActivity");
  expect(await out("cmd package query-activities --brief com.example.notes")).toContain("2 activities found");
});

test.for([
  ["sms:5550100", "com.android.messaging/"],
  ["notes://new", "com.example.notes/.NoteEditorActivity"],
  ["notes://other", "No activity found"],
] as const)("the link %s resolves to %s", async ([url, expected]) => {
  const line = `cmd package resolve-activity --brief -a android.intent.action.VIEW -d ${url}`;
  expect(await newPhone().out(line)).toContain(expected);
});

test("a crash leaves a dialog and a trace; a hang leaves the app and ignores Back", async () => {
  const { phone, sh, out } = newPhone();
  expect(await out("logcat -b crash -d")).toBe("");
  phone.open("com.example.lab");
  phone.appErrors.hang();
  await sh("input keyevent BACK");
  expect(await out("dumpsys window displays")).toMatch(
    /Application Not Responding: com.example.lab}\n.*LabActivity/,
  );
  phone.appErrors.crash();
  expect(await out("dumpsys window displays")).toMatch(/Application Error: com.example.lab}\n.*Launcher/);
  expect(await out("logcat -b crash -d -v threadtime")).toMatch(
    /^\d\d-\d\d [\d:.]{12} +(\d+) +\1 E AndroidRuntime: FATAL EXCEPTION: main\n.*Process: com.example.lab, PID: \1$/m,
  );
  expect((await out("logcat -b crash -t 2")).match(/AndroidRuntime/g)).toHaveLength(2);
});

test("without the dialog, a crashed app just vanishes", async () => {
  const { phone, out } = newPhone({ crashDialog: false });
  phone.open("android.settings.WIFI_SETTINGS");
  phone.appErrors.crash();
  expect(await out("dumpsys window | grep mCurrentFocus")).toContain("com.android.launcher3/");
});

test("a second dump is killed, and so is one whose socket closes", async () => {
  const { phone, sh } = newPhone({ commandDelaysMs: { uiautomator: 600_000 } });
  const socket = new AbortController();
  const first = sh("uiautomator dump", socket.signal);
  await vi.waitUntil(() => phone.automation.dumps === 1);
  expect(await sh("uiautomator dump")).toEqual({ status: 137, stdout: "", stderr: "Killed\n" });
  socket.abort();
  await expect(first).rejects.toThrow("aborted");
  expect(phone.automation).toEqual({ dumps: 0, reads: 0, maxConcurrent: 2, killed: 2 });
});

test("a screen that never idles fails the dump with status 0 and leaves the old file", async () => {
  const { phone, sh } = newPhone({ dumpIdleLimitMs: 0 });
  phone.activities.open(videoPage(phone, phone.dataOf("lab")));
  expect(await sh("echo old >/sdcard/d.xml; uiautomator dump /sdcard/d.xml && cat /sdcard/d.xml")).toEqual({
    status: 0,
    stdout: "old\n",
    stderr: "ERROR: could not get idle state.\n",
  });
});

test("getevent shows the finger in the panel's units and orientation, and no injected touch", async () => {
  const { phone, shell, sh } = newPhone();
  // Touches then stop short of the screens, which need a canvas.
  phone.display.setAwake(false);
  phone.rotate(1);
  const socket = new AbortController();
  const events = sh("getevent -lt", socket.signal);
  await vi.waitUntil(() => shell.log.length > 0);
  await sh("input tap 5 5");
  phone.touchPanel.tap({ x: 0, y: 0 });
  socket.abort();
  const { stdout } = await events;
  expect(stdout).toMatch(/^add device 1:/);
  expect(stdout.match(/ABS_MT_POSITION_. +\w+/g)).toEqual([
    "ABS_MT_POSITION_X    00002a2f",
    "ABS_MT_POSITION_Y    00000000",
  ]);
  expect(phone.input.log.map(({ source }) => source)).toEqual(["input", "input", "finger", "finger"]);
});

test("input throws where injection is denied", async () => {
  const { phone, sh } = newPhone({ injectDenied: true });
  expect((await sh("input keyevent HOME")).stderr).toMatch(/SecurityException.*INJECT_EVENTS/);
  expect(phone.input.log).toEqual([]);
});

test("pm installs a ZIP and nothing else", async () => {
  const { phone, out } = newPhone();
  phone.files.write("/data/local/tmp/a.apk", Uint8Array.of(0x50, 0x4b, 3, 4, 0));
  expect(await out("echo text >/sdcard/b.apk; pm install /sdcard/b.apk")).toContain(
    "INSTALL_PARSE_FAILED_NOT_APK",
  );
  expect(await out("pm install -r /data/local/tmp/a.apk")).toBe("Success\n");
  expect(await out("pm list packages com.example.app")).toMatch(/^package:\S+\n$/);
});

test("a deleted setting reads as null", async () => {
  const name = "global stay_on_while_plugged_in";
  expect(await newPhone().out(`settings delete ${name}; settings get ${name}`)).toBe(
    "Deleted 1 rows\nnull\n",
  );
});

test("getevent runs on without a panel that it may not open", async () => {
  const { phone, shell, sh } = newPhone({ panelDenied: true });
  const denied = "could not open /dev/input/event2, Permission denied\n";
  const listing = await sh("getevent -lp");
  expect(listing).toMatchObject({ status: 0, stderr: denied });
  expect(listing.stdout).toContain("gpio-keys");
  expect(listing.stdout).not.toContain("ABS_MT");
  expect(await sh("getevent -l /dev/input/event2")).toEqual({ status: 1, stdout: "", stderr: denied });

  phone.display.setAwake(false);
  const socket = new AbortController();
  const events = sh("getevent -lt", socket.signal);
  await vi.waitUntil(() => shell.log.length === 3);
  phone.touchPanel.tap({ x: 0, y: 0 });
  socket.abort();
  expect((await events).stdout).not.toContain("BTN_TOUCH");
});

test("getevent exits as many times as the profile says, beginning with the one that runs", async () => {
  const { phone, sh } = newPhone();
  const first = sh("getevent -lt");
  await vi.waitUntil(() => phone.touchPanel.watchers === 1);
  phone.profile.update({ geteventExits: 2 });
  expect((await first).status).toBe(1);
  expect((await sh("getevent -lt")).stderr).toContain("could not get evdev event");
  expect(phone.touchPanel.watchers).toBe(0);
  const socket = new AbortController();
  const third = sh("getevent -lt", socket.signal);
  await vi.waitUntil(() => phone.touchPanel.watchers === 1);
  socket.abort();
  expect((await third).stderr).not.toContain("evdev");
});

test.for([
  [34, "en-US", "[ro.product.locale]: [en-US]\n"],
  [34, "th-TH", "[persist.sys.locale]: [th-TH]\n[ro.product.locale]: [en-US]\n"],
  [22, "zh-Hans-CN", "[persist.sys.language]: [zh]\n[persist.sys.country]: [CN]\n"],
] as const)("API %i tells of the language %s", async ([apiLevel, locale, lines]) => {
  expect((await newPhone({ apiLevel, locale }).out("getprop")).slice(0, lines.length)).toBe(lines);
});
