import { expect, test } from "vitest";
import { DiagnosticLog } from "./diagnostic-log.ts";

test("keeps only its latest entries, each of a bounded length", () => {
  const log = new DiagnosticLog();
  for (let count = 1; count <= 1000; count++) log.add("step", `${count} ${"x".repeat(1000)}`);
  expect(log.entries).toHaveLength(600);
  expect(log.entries.at(-1)?.text).toMatch(/^1000 x{394}…$/);
});

test.each([
  [
    "unable to resolve Intent { dat=shop://ada/1 pkg=com.bank.app }",
    "unable to resolve Intent { dat=… pkg=… }",
  ],
  ["ws://192.168.1.7:5555/?token=abc closed", "ws://… closed"],
  [
    "22101316G c2.qti.avc.encoder at com.genymobile.scrcpy.Server",
    "22101316G c2.qti.avc.encoder at com.genymobile.scrcpy.Server",
  ],
  ["no answer from 192.168.1.7", "no answer from …"],
  ["ada@example.com or +15551234567 in com.whatsapp", "…@… or … in …"],
  [
    "java.lang.SecurityException, shell.timeout, scrcpy 3.3.3",
    "java.lang.SecurityException, shell.timeout, scrcpy 3.3.3",
  ],
])("writes %s as %s", (text, written) => {
  const log = new DiagnosticLog();
  log.add("shell", text);
  expect(log.entries[0]?.text).toBe(written);
});
