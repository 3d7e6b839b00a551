import type { Point, Size } from "../../core/geometry.ts";
import { listElements } from "./elements.ts";
import type { Hierarchy } from "./hierarchy.ts";

/** The state of the switch, box or radio button that a touch at this point toggles; null if there is none. */
export function switchStateAt(tree: Hierarchy, { x, y }: Point, screen: Size): boolean | null {
  const innermost = listElements(tree, screen).elements.findLast(
    ({ role, bounds: [left, top, right, bottom] }) =>
      !["text", "image", "list"].includes(role) && x >= left && x < right && y >= top && y < bottom,
  );
  return innermost && innermost.role !== "button" ? (innermost.checked ?? null) : null;
}
