import { expect, test } from "vitest";
import { keepOrder } from "./keep-order.ts";

const items = (names: string) => Array.from(names, (name) => ({ name }));

test.each([
  ["", "ab", "ab"],
  ["abc", "bca", "abc"],
  ["abc", "acx", "axc"],
  ["abc", "ca", "ac"],
  ["ab", "xba", "abx"],
])("after %j, %j is shown as %j", (before, next, shown) => {
  expect(keepOrder(items(before), items(next))).toEqual(items(shown));
});
