import { expect, test } from "vitest";
import { parseStartFailure, startIntentCommand } from "./activity-manager.ts";
import { isChooser, isInstalled, matchApps, parseAppList, parseComponents } from "./apps.ts";
import { commandLine } from "./command.ts";
import { parseInstallFailure } from "./install.ts";
import { miuiNoise } from "./testing/samples.ts";

test("components are read from a brief answer, and the chooser is known", () => {
  const text =
    "2 activities found:\n  priority=0 match=0x1\n    a.b/.Main\r\n  android/com.android.internal.app.ResolverActivity\n";
  const components = parseComponents(text);
  expect(components[0]).toEqual({ package: "a.b", activity: "a.b.Main" });
  expect(components.map(isChooser)).toEqual([false, true]);
  expect(parseComponents("No activity found")).toEqual([]);
});

test("the app list includes labels that wrap, and apps match by package or label", () => {
  const long = "A label of thirty characters or more";
  const apps = parseAppList(
    `List of apps:\n * ${"Clock".padEnd(30)} a.clock\n - ${long}\n${" ".repeat(34)}a.long\n`,
  );
  expect(apps).toEqual([
    { package: "a.clock", label: "Clock" },
    { package: "a.long", label: long },
  ]);
  expect([...matchApps(apps, " CLOCK"), ...matchApps(apps, "a.long"), ...matchApps(apps, "Clo")]).toEqual(
    apps,
  );
});

test("a link stays one argument", () => {
  expect(commandLine(startIntentCommand({ url: "a://b?c=1&d=2" }))).toBe(
    "am start -a android.intent.action.VIEW -d 'a://b?c=1&d=2'",
  );
});

test.each([
  ["Starting: Intent { dat=a://Error }\nStatus: timeout", null],
  ["Warning: Activity not started, its current task has been brought to the front", null],
  [`${miuiNoise}Starting: Intent { }`, null],
  [
    "Error type 3\nError: Activity class {a.b/a.b.C} does not exist.",
    "Error: Activity class {a.b/a.b.C} does not exist",
  ],
  [
    "java.lang.SecurityException: Permission Denial\n\tat a.B.c(B.java:1)",
    "java.lang.SecurityException: Permission Denial",
  ],
  ["cmd: Can't find service: activity", "cmd: Can't find service: activity"],
])("am's answer %j", (text, failure) => expect(parseStartFailure(text)).toBe(failure));

test("an installed package has a path", () => {
  expect(["package:/data/app/a/base.apk\r\n", "", "Error: no package: a"].map(isInstalled)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ["\tpkg: /data/local/tmp/a.apk\r\nSuccess\r\n", null],
  [
    "Failure [INSTALL_FAILED_USER_RESTRICTED: Install canceled by user]\n",
    "INSTALL_FAILED_USER_RESTRICTED: Install canceled by user",
  ],
  ["Error: Unable to open file: a.apk\nConsider another folder", "Error: Unable to open file: a.apk"],
  ["", "the installer gave no answer"],
])("the installer's answer %j", (text, failure) => expect(parseInstallFailure(text)).toBe(failure));
