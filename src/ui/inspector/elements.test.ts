import { expect, test } from "vitest";
import type { InspectedElement, InspectedTree } from "../../core/inspector.ts";
import { elementAt, sameElement, visibleRows } from "./elements.ts";

function treeOf(...parts: Partial<InspectedElement>[]): InspectedTree {
  const blank = { parent: null, text: "", description: "", hint: "", className: "View", visible: true };
  const elements = parts.map((part, index) => ({
    ...blank,
    bounds: [0, 0, 100, 100],
    children: parts.flatMap(({ parent }, child) => (parent === index ? child : [])),
    ...part,
  })) as InspectedElement[];
  return { treeId: 1, screen: { width: 100, height: 100 }, elements, covered: [[0, 90, 100, 100]] };
}

const page: Partial<InspectedElement>[] = [
  {},
  { parent: 0, clickable: true, bounds: [0, 0, 100, 40] },
  { parent: 1, text: "Title", bounds: [0, 0, 50, 20] },
  { parent: 1, bounds: [50, 0, 100, 20] },
];

test("a point finds the smallest telling element of the top window, and nothing under the keyboard", () => {
  const tree = treeOf(...page, { bounds: [0, 10, 100, 19] });
  const points = [
    [5, 5],
    [60, 5],
    [5, 60],
    [5, 15],
    [5, 95],
  ] as const;
  expect(points.map(([x, y]) => elementAt(tree, { x, y }))).toEqual([2, 1, 0, 4, null]);
});

test("a pick is kept when its text or its place changes, but not when both do", () => {
  const changed = (change: Partial<InspectedElement>) =>
    sameElement(treeOf(...page), 2, treeOf(...page.with(2, { ...page[2], ...change })));
  const bounds = [0, 5, 50, 25] as const;
  expect([changed({ text: "New" }), changed({ bounds }), changed({ text: "New", bounds })]).toEqual([
    2,
    2,
    null,
  ]);
});

test("only the children of expanded elements are rows", () => {
  const indexes = (...open: number[]) =>
    visibleRows(treeOf(...page), new Set(open)).map(({ index }) => index);
  expect([indexes(1), indexes(0), indexes(0, 1)]).toEqual([[0], [0, 1], [0, 1, 2, 3]]);
});
