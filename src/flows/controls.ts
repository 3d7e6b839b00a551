import { coveredOn, type Snapshot } from "../agent/observe/snapshot.ts";
import { flatten, type Hierarchy, type TreeNode } from "../android/tree/hierarchy.ts";
import { contains, type Point } from "../core/geometry.ts";

/** The topmost node that takes a touch at this point. */
export function pressedAt({ roots }: Hierarchy, point: Point): TreeNode | undefined {
  return flatten(roots).findLast((node) => node.visible && takesTouch(node) && contains(node.bounds, point));
}

/** The node, followed by its ancestors up to the root. */
export function withAncestors({ roots }: Hierarchy, node: TreeNode): TreeNode[] {
  const within = (around: TreeNode): TreeNode[] => {
    if (around === node) return [node];
    const inner = around.children.flatMap(within);
    return inner.length > 0 ? [...inner, around] : [];
  };
  return roots.flatMap(within);
}

/**
 * Only the control that takes the touch counts, because a pull-to-refresh layout is often disabled around a list that
 * works.
 */
export function isDisabled(tree: Hierarchy, node: TreeNode): boolean {
  const chain = withAncestors(tree, node);
  const control = chain.find(takesTouch);
  return (control ? [control] : chain.slice(0, 2)).some(({ enabled }) => !enabled);
}

/** `scrollable` is not enough: it is false for a list whose rows fit on the screen, and true for a long form. */
export function isList({ className, scrollable }: TreeNode): boolean {
  return (
    /(?:Recycler|List|Grid)View$/.test(className) || (scrollable && !/ScrollView$|ViewPager/.test(className))
  );
}

/** Compose gives a button's role as the class of an empty child. */
export function isButton(tree: Hierarchy, node: TreeNode): boolean {
  const control = withAncestors(tree, node).find(takesTouch) ?? node;
  return [control, ...control.children.filter((child) => !takesTouch(child))].some(({ className }) =>
    className.endsWith("Button"),
  );
}

/** A page that does not shrink keeps its controls beneath the keys, and any page beneath a notification. */
export function isCovered(point: Point, snapshot: Snapshot): boolean {
  return coveredOn(snapshot).some((area) => contains(area, point));
}

/** Counts only letters and digits, because a field may add punctuation and spaces by itself. */
export function countOf(text: string): number {
  return text.replace(/[^\p{L}\p{N}]/gu, "").length;
}

function takesTouch({ clickable, checkable, editable }: TreeNode): boolean {
  return clickable || checkable || editable;
}
