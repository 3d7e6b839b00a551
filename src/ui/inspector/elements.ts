import { areaOf, contains, type Point } from "../../core/geometry.ts";
import type { InspectedElement, InspectedTree } from "../../core/inspector.ts";

export function wordsOf({ text, description, hint }: InspectedElement): string {
  return text || description || hint;
}

export function kindOf({ className }: InspectedElement): string {
  return className.slice(className.lastIndexOf(".") + 1) || "View";
}

export function rootsOf({ elements }: InspectedTree): number[] {
  return elements.flatMap(({ parent }, index) => (parent === null ? index : []));
}

/** The element and those that share its parent. */
export function siblingsOf(tree: InspectedTree, index: number): number[] {
  return tree.elements[tree.elements[index]?.parent ?? -1]?.children ?? rootsOf(tree);
}

/** From the parent up to the root. */
export function ancestorsOf(tree: InspectedTree, index: number): number[] {
  const parent = tree.elements[index]?.parent ?? null;
  return parent === null ? [] : [parent, ...ancestorsOf(tree, parent)];
}

/** The smallest element under the point, in the topmost window there. Empty layouts count only if nothing else does. */
export function elementAt(tree: InspectedTree, point: Point): number | null {
  if (tree.covered.some((area) => contains(area, point))) return null;
  const hits = tree.elements.flatMap((element, index) =>
    element.visible && contains(element.bounds, point) ? { ...element, index } : [],
  );
  const inWindow = hits.slice(
    Math.max(
      0,
      hits.findLastIndex(({ parent }) => parent === null),
    ),
  );
  const bySize = inWindow.reverse().sort((a, b) => areaOf(a.bounds) - areaOf(b.bounds));
  const telling = bySize.find((hit) => hit.clickable || hit.checkable || hit.editable || wordsOf(hit) !== "");
  return (telling ?? bySize[0])?.index ?? null;
}

/** The element of a later tree that is this one: at the same place in the tree, with the same words or bounds. */
export function sameElement(earlier: InspectedTree, index: number, later: InspectedTree): number | null {
  const found = [index, ...ancestorsOf(earlier, index)].reduceRight<{ among: number[]; at: number }>(
    ({ among }, step) => {
      const at = among[siblingsOf(earlier, step).indexOf(step)] ?? -1;
      return { at, among: later.elements[at]?.children ?? [] };
    },
    { among: rootsOf(later), at: -1 },
  ).at;
  const [was, is] = [earlier.elements[index], later.elements[found]];
  if (!was || is?.className !== was.className || is.resourceId !== was.resourceId) return null;
  return wordsOf(is) === wordsOf(was) || String(is.bounds) === String(was.bounds) ? found : null;
}

export interface Row {
  index: number;
  element: InspectedElement;
  level: number;
  position: number;
  siblings: number;
}

/** The elements whose ancestors are all expanded, from the top. */
export function visibleRows(tree: InspectedTree, expanded: ReadonlySet<number>): Row[] {
  const rowsOf = (indexes: number[], level: number): Row[] =>
    indexes.flatMap((index, at) => {
      const element = tree.elements[index];
      if (!element) return [];
      const row = { index, element, level, position: at + 1, siblings: indexes.length };
      return [row, ...(expanded.has(index) ? rowsOf(element.children, level + 1) : [])];
    });
  return rowsOf(rootsOf(tree), 1);
}
