import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { AndroidSystem, type ClipItem } from "../../../e2e/jvm/android-system.ts";
import { jvmPhone } from "../../../e2e/jvm/phone.ts";
import { missingJvm } from "../../../e2e/support/needs.ts";
import { ensureScrcpyServer } from "../../../scripts/scrcpy-server.ts";
import { ensureTreeReader } from "../../../scripts/tree-reader.ts";
import { systemClock } from "../../core/async/clock.ts";
import { Shell } from "../shell.ts";
import { ClipboardHelper } from "./clip-keeper.ts";

const scrcpyJar = readFileSync(await ensureScrcpyServer());
const { signal } = new AbortController();
const picture = "content://com.example.gallery.files/cat.png";

beforeEach((context) => context.skip(missingJvm() !== "", missingJvm()));

/** Our helper on the classes of scrcpy's own server. */
async function startHelper(apiLevel = 34) {
  const android = new AndroidSystem();
  const jar = readFileSync(ensureTreeReader());
  const { adb, files, runs, unplug } = await jvmPhone({
    jar,
    scrcpyJar,
    apiLevel,
    services: android.services,
  });
  const helper = new ClipboardHelper({ adb, shell: new Shell(adb, signal), connection: signal }, systemClock);
  return { android, helper, files, runs, unplug };
}

test.for([24, 34])(
  "on API %i a clip comes back whole and once, and never leaves the phone",
  async (apiLevel) => {
    const { android, helper, files, runs } = await startHelper(apiLevel);
    expect(await helper.save([]), runs[0]?.output).toBe("empty");
    const clips: (string | ClipItem[])[] = [
      "private",
      "save",
      [{ text: "private", html: "<b>private</b>" }],
      [{ text: "private" }, { uri: "https://example.com/" }, { uri: "relative" }],
      [{ intentUri: "tel:123" }],
    ];
    for (const clip of clips) {
      android.clipboard = clip;
      expect(await helper.save(["null", "other"])).toBe("saved");
      for (const ours of ["a+b 100%20\n你好 👋", ""]) {
        android.clipboard = ours;
        for (const texts of [[ours], [ours, "other"], ["other", ours]])
          expect(await helper.save(texts)).toBe("ours");
      }
      expect([await helper.restore(), await helper.restore()]).toEqual([true, false]);
      expect(android.clipboard).toEqual(clip);
    }
    expect(runs).toHaveLength(1);
    expect(runs[0]!.output).not.toContain("private");
    await vi.waitFor(() => expect(files.list("/data/local/tmp")).toEqual([]), 30_000);
  },
);

const formatted = [{ text: "private", html: "<b>private</b>" }];

test.for([
  ["the saved clip replaces our text", "restore", ["other", "ours"], formatted],
  ["our text is emptied if no clip came before it", "clear", ["ours"], ""],
  ["any other clip stays", "restore", ["other"], "ours"],
  ["nothing is done if that was called off", "clear", [], "ours"],
] as const)("when the connection ends, %s", async ([, action, texts, expected]) => {
  const { android, helper, runs, unplug } = await startHelper();
  android.clipboard = formatted;
  await helper.save([]);
  await helper.onExit("restore", ["ours"]);
  await helper.onExit(action, texts);
  android.clipboard = "ours";
  unplug();
  expect([await runs[0]!.exited, android.clipboard]).toEqual([0, expected]);
});

test("a content URI anywhere in a clip makes it a file, which is not saved", async () => {
  const { android, helper } = await startHelper();
  for (const clip of [
    [{ uri: picture }],
    [{ text: "ours", uri: picture }],
    [{ text: "ours" }, { uri: picture }, { text: "more" }],
    [{ intentUri: picture }],
  ]) {
    android.clipboard = clip;
    expect(await helper.save(["ours"]), JSON.stringify(clip)).toBe("file");
  }
  expect(await helper.restore()).toBe(false);
});

test("a call that Android refuses fails alone, without the exception's words", async () => {
  const { android, helper, runs } = await startHelper();
  android.clipboard = "private";
  await helper.save([]);
  android.refusesClipboard = true;
  expect([await helper.save([]), await helper.restore()]).toEqual(["unknown", false]);
  android.refusesClipboard = false;
  expect(await helper.save([])).toBe("saved");
  expect(runs).toHaveLength(1);
  expect(runs[0]!.output).not.toContain("private");
});
