import { expect, test } from "vitest";
import { settingNames, settingsTable } from "../../core/settings.ts";
import { fromTyped, isNumberName, toAmount, toTyped } from "./units.ts";

test("every default and maximum survives its field", () => {
  for (const name of settingNames.filter(isNumberName))
    for (const value of [settingsTable[name].default, settingsTable[name].max])
      expect([name, fromTyped(name, toTyped(name, value))]).toEqual([name, value]);
});

test("a time takes fractions, a count does not, and neither leaves its range", () => {
  expect([fromTyped("timeLimitMs", "1.5"), fromTyped("treeWaitMs", "1.1")]).toEqual([90_000, 1100]);
  expect([toTyped("quietMs", 150), fromTyped("patientMs", "0.75")]).toEqual(["0.15", 750]);
  for (const typed of ["", " ", "2.5", "-1", "11", "many", "Infinity"])
    expect(fromTyped("requestRetries", typed)).toBeUndefined();
  expect([fromTyped("treeWaitMs", "0.4"), fromTyped("busyWaitMs", "-0.0001")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("the ends of a range in minutes are told in whole units", () => {
  expect([1000, 600_000, 86_400_000].map((value) => toAmount("timeLimitMs", value))).toEqual([
    { count: 1, unit: "second" },
    { count: 10, unit: "minute" },
    { count: 24, unit: "hour" },
  ]);
});
