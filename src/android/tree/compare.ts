import { areaOf, intersection } from "../../core/geometry.ts";
import { overlayControls } from "./bounds.ts";
import { flatten, type Hierarchy, type TreeNode } from "./hierarchy.ts";
import { isContent } from "./web-view.ts";
import { shownPart } from "./windows.ts";

/** Two nearly empty trees would agree whatever was wrong with the reader. */
const fewestNodesCompared = 3;

/** Whether two reads show the same windows in the same state. The status bar's clock and icons do not count. */
export function isSameTree(a: Hierarchy, b: Hierarchy): boolean {
  const essence = (tree: Hierarchy): string =>
    JSON.stringify([tree.roots, tree.keyboard, overlayControls(tree)]);
  return a === b || essence(a) === essence(b);
}

export function isWorthComparing({ roots }: Hierarchy): boolean {
  return contentOf(roots).length >= fewestNodesCompared;
}

/** Whether one of the reader's windows has the dump's controls and text, in its order, states and places. */
export function agreesWithDump(read: Hierarchy, dump: Hierarchy): boolean {
  const dumped = contentOf(dump.roots);
  return [read.roots, ...read.roots.map((root) => [root])]
    .map(contentOf)
    .some((nodes) => nodes.length === dumped.length && nodes.every((node, at) => isAlike(node, dumped[at])));
}

function contentOf(roots: readonly TreeNode[]): TreeNode[] {
  return flatten(roots.map((root) => shownPart(root, root.bounds))).filter(
    (node) => areaOf(node.bounds) > 0 && (isContent(node) || node.checkable),
  );
}

function isAlike(read: TreeNode, dumped: TreeNode | undefined): boolean {
  if (!dumped) return false;
  const fields = ["className", "resourceId", "clickable", "enabled", "checkable", "password"] as const;
  const shared = intersection(read.bounds, dumped.bounds);
  return (
    fields.every((field) => read[field] === dumped[field]) &&
    (!read.checkable || read.checked === dumped.checked) &&
    lettersOf(read.description) === lettersOf(dumped.description) &&
    // Before Android 14, a dump gives an empty field's hint as its text.
    (lettersOf(read.text) === lettersOf(dumped.text) || (read.editable && read.text === "")) &&
    // Each clips bounds in its own way, so one need only lie inside the other.
    shared !== null &&
    areaOf(shared) === Math.min(areaOf(read.bounds), areaOf(dumped.bounds))
  );
}

/** A dump writes dots or question marks for control characters, and on old versions for emoji. */
function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "");
}
