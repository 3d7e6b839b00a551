import { contains, type Point, type Size } from "../../core/geometry.ts";
import { isControl, listElements } from "./elements.ts";
import type { Hierarchy } from "./hierarchy.ts";

/** The state of the switch, box or radio button that a touch at this point toggles; null if there is none. */
export function switchStateAt(tree: Hierarchy, point: Point, screen: Size): boolean | null {
  const innermost = listElements(tree, screen).elements.findLast(
    (element) => isControl(element) && contains(element.bounds, point),
  );
  return innermost && innermost.role !== "button" ? (innermost.checked ?? null) : null;
}
