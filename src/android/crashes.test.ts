import { expect, test } from "vitest";
import { parseErrorDialog, parseLatestCrash } from "./crashes.ts";
import { javaCrash, logged, nativeCrash } from "./testing/samples.ts";
import { parseFocusedWindow } from "./windows.ts";

const first = javaCrash("10:00:00.000", 41, "com.example.mail:sync");

test("an empty log, or one whose crash has lost its start, names no crash", () => {
  expect(parseLatestCrash("--------- beginning of crash\n")).toBeNull();
  expect(parseLatestCrash(logged("10:00:00.000", 41, "AndroidRuntime", ["\tat a.B.c(B.java:1)"]))).toBeNull();
});

test("a Java crash names the app, not its process", () => {
  expect(parseLatestCrash(first.replaceAll("\n", "\r\n"))).toMatchObject({
    package: "com.example.mail",
    excerpt: "FATAL EXCEPTION: main\nProcess: com.example.mail:sync, PID: 41\njava.lang.Error: boom",
  });
});

test("the same crash again has another id", () => {
  const again = first + javaCrash("10:00:05.000", 42, "com.example.mail:sync");
  expect(parseLatestCrash(again)?.id).not.toBe(parseLatestCrash(first)?.id);
});

test("a native crash gives its signal and frames", () => {
  const crash = parseLatestCrash(first + nativeCrash("10:01:00.000", "com.example.game"));
  expect(crash?.package).toBe("com.example.game");
  expect(crash?.excerpt).toMatch(/SIGABRT.*out of tiles.*#00 pc/s);
  expect(crash?.excerpt).not.toMatch(/fingerprint|x0 /);
});

test("a daemon's crash does not hide an app's", () => {
  expect(parseLatestCrash(first + nativeCrash("10:01:00.000", "/vendor/bin/hw/a.b"))).toEqual(
    parseLatestCrash(first),
  );
});

test("another process's lines stay out of the excerpt", () => {
  const log =
    first +
    javaCrash("10:00:00.001", 42, "com.example.map") +
    logged("10:00:00.002", 41, "AndroidRuntime", ["at mail"]);
  expect(parseLatestCrash(log)?.excerpt).not.toContain("mail");
});

test("a long trace is cut to 12 lines with its root cause, and to 1.5 kB", () => {
  const frames = Array<string>(50).fill("\tat a.B.c(B.java:1)");
  const excerptOf = (trace: string[]) =>
    parseLatestCrash(javaCrash("10:00:00.000", 41, "a.b", trace))?.excerpt ?? "";
  const lines = excerptOf([...frames, "Caused by: root", ...frames]).split("\n");
  expect(lines).toHaveLength(12);
  expect(lines).toContain("Caused by: root");
  expect(Buffer.byteLength(excerptOf(Array<string>(20).fill("字".repeat(900))))).toBeLessThanOrEqual(1500);
});

test.each([
  ["Application Error: com.example.mail", { kind: "crashed", package: "com.example.mail" }],
  [
    "Application Not Responding: com.example.mail:ui",
    { kind: "not_responding", package: "com.example.mail" },
  ],
  ["com.example.mail/.Main", null],
])("the focused window %s", (title, dialog) => {
  expect(parseErrorDialog(parseFocusedWindow(`  mCurrentFocus=Window{1a u0 ${title}}`))).toEqual(dialog);
});
