import { expect, test } from "vitest";
import { newPhone } from "../testing/test-phone.ts";

test("an app is resolved, started, resumed and stopped", async () => {
  const { sh } = newPhone();
  const focus = async () => (await sh("dumpsys window displays | grep mCurrentFocus")).stdout;
  const resolved = await sh("cmd package resolve-activity --brief com.android.settings");
  expect(resolved.stdout).toMatch(/^priority=.*\ncom.android.settings\/.Settings\n$/);

  expect((await sh("am start -W -n com.android.settings/.Settings")).stdout).toContain("LaunchState: COLD");
  expect(await focus()).toContain(" u0 com.android.settings/com.android.settings.Settings}");
  const resumed = await sh("input keyevent KEYCODE_HOME; am start -n com.android.settings/.Settings");
  expect(resumed.stderr).toContain("brought to the front");
  await sh("am force-stop com.android.settings");
  expect(await focus()).toContain("com.android.launcher3/");
});

test("a class name with a dollar sign must be quoted", async () => {
  const { phone, sh } = newPhone();
  await sh("am start -n com.android.settings/.Settings$WifiSettingsActivity");
  expect(phone.activities.foreground.page.activity).toBe(".Settings");
  await sh("am start -n 'com.android.settings/.Settings$WifiSettingsActivity'");
  expect(phone.activities.foreground.page.activity).toBe(".Settings$WifiSettingsActivity");
});

test("an intent that nothing handles is an error with status 0", async () => {
  const { sh } = newPhone();
  const started = await sh("am start -a android.intent.action.VIEW -d nothing://here");
  expect(started.status).toBe(0);
  expect(started.stderr).toContain("Error: Activity not started, unable to resolve Intent");
  expect((await sh("cmd package resolve-activity --brief no.such.app")).stdout).toBe("No activity found\n");
});

test("input text reads one argument, turns %s into a space and refuses the rest of Unicode", async () => {
  const { phone, sh } = newPhone();
  await sh("input text 'a%sb%%s' ignored");
  expect((await sh("input text 'ok 你好'")).stderr).toContain("NullPointerException");
  expect(phone.input.log).toEqual([{ source: "input", type: "text", text: "a b% " }]);
});

test("before Android 10 the focus is in the windows section", async () => {
  const { phone, sh } = newPhone();
  phone.profile.update({ apiLevel: 28 });
  expect((await sh("dumpsys window displays | grep mFocusedApp")).status).toBe(1);
  expect((await sh("dumpsys window windows | grep mFocusedApp")).stdout).toContain("AppWindowToken{");
});

test("app_process aborts without the official jar", async () => {
  const { sh } = newPhone();
  const start = "CLASSPATH=/data/local/tmp/s.jar app_process / com.genymobile.scrcpy.Server 3.3.3";
  expect(await sh(start)).toEqual({ status: 134, stdout: "", stderr: "Aborted\n" });
  expect((await sh(`echo other >/data/local/tmp/s.jar; ${start}`)).status).toBe(134);
});
