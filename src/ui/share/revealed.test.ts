import { expect, test } from "vitest";
import { revealed } from "./revealed.ts";

test("invisible characters are spelled out, and emoji are left alone", () => {
  expect(revealed("Pay\u202e\u{e0041}\n👩‍💻 ❤️")).toBe("Pay‹U+202E›‹U+E0041›\n👩‍💻 ❤️");
  expect(revealed("a\u200c\u200d\u200cb")).toBe("a\u200c\u200d‹U+200C›b");
});
