import { expect, test } from "vitest";
import { parseAndroidId } from "../android/properties.ts";
import { mayBeSamePhone } from "./identify.ts";

test("a refusal is never taken for an Android id", () => {
  expect(parseAndroidId("WARNING: linker: unused DT entry\r\n9774d56d682e549c\r\n")).toBe("9774d56d682e549c");
  const refusals = [
    "null\n",
    "",
    "cmd: Can't find service: settings\n",
    "/system/bin/sh: settings: not found\n",
  ];
  expect(refusals.map(parseAndroidId)).toEqual([null, null, null, null]);
});

test("copies of an emulator differ, and each may be the one at an address", () => {
  expect(mayBeSamePhone("sdk/E/1#emulator-5554", "sdk/E/1#emulator-5556")).toBe(false);
  expect(mayBeSamePhone("sdk/E/1", "sdk/E/1#emulator-5556")).toBe(true);
  expect(mayBeSamePhone("sdk/E/1", "sdk/E/12")).toBe(false);
});
