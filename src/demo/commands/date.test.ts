import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newPhone } from "../testing/test-phone.ts";

beforeEach(() => void vi.useFakeTimers({ now: new Date(2025, 2, 4, 7, 5, 9), toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

test("date fills in a format, and leaves what it does not know", async () => {
  const { out } = newPhone();
  expect(await out("date '+%Y-%m-%d %H:%M %A'")).toBe("2025-03-04 07:05 Tuesday\n");
  expect(await out("date +%Z")).toMatch(/^[A-Z]{3}\S*\n$/);
  expect(await out("date +%%Y%q")).toBe("%Y%q\n");
  expect(await out("date")).toMatch(/^Tue Mar {2}4 07:05:09 \S+ 2025\n$/);
});

test.for(["date +%Y %m", "date tomorrow"])("%s fails", async (line) => {
  expect(await newPhone().sh(line)).toMatchObject({ status: 1, stdout: "" });
});
