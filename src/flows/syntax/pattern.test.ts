import { expect, test } from "vitest";
import { compilePattern, isSlowPattern } from "./pattern.ts";

test.each([
  ["wi-fi", "Wi-Fi", true],
  ["Wi", "Wi-Fi", false],
  ["a|b", "ab", false],
  ["a.*b", "a\nb", true],
  ["Total (1)", "Total (1)", true],
  ["c++ (", "C++ (", true],
  ["a)|(b", "a", false],
  ["(?i)\\Q1+1\\E.*", "1+1=2", true],
  ["\\p{L}+\\!", "Привет!", true],
  ["${V}", "A.C", true],
  ["${V}", "abc", false],
  ["\\Q(${V})\\E", "(a.c)", true],
  ["$${V}", "$a.c", true],
  ["\\${V}", "${V}", true],
])("%s against %j is %s", (pattern, text, expected) => {
  expect(compilePattern(pattern, () => "a.c")(text)).toBe(expected);
});

test("patterns that can run away are found, and never run", () => {
  const slow = ["(a+)+b", "((a*))*", "(a|aa)+", "(.*a){20}", ".*a".repeat(5), "a?".repeat(30)];
  expect(slow.filter((pattern) => !isSlowPattern(pattern))).toEqual([]);
  const usual = [
    ".*a.*b.*",
    "(OK|Yes)?",
    "(ab)+",
    "\\d+(\\.\\d+)?",
    "[(+]+",
    "\\(a+\\)+",
    "(\\d{3},)+",
    "\\d+ of \\d+, \\d+:\\d+ .*",
  ];
  expect(usual.filter(isSlowPattern)).toEqual([]);
  expect(compilePattern("(a+)+b", String)("a".repeat(100))).toBe(false);
});
