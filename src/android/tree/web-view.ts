import { areaOf } from "../../core/geometry.ts";
import type { Hierarchy, TreeNode } from "./hierarchy.ts";

/** A share of the window. A smaller WebView is a banner, which is not worth more dumps. */
const largeShare = 0.2;

/** Chromium builds a page's tree only once it is asked for one, so the first dump has a bare WebView. */
export function isIncomplete({ roots }: Hierarchy): boolean {
  return roots.some((root) => lacksPage(root, largeShare * areaOf(root.bounds)));
}

export function hasContent(nodes: readonly TreeNode[]): boolean {
  return nodes.some((node) => isContent(node) || hasContent(node.children));
}

function lacksPage(node: TreeNode, minArea: number): boolean {
  if (!node.visible) return false;
  if (!isWebView(node)) return node.children.some((child) => lacksPage(child, minArea));
  return areaOf(node.bounds) > minArea && !hasContent(node.children);
}

/** Chrome's own page is a FrameLayout with this description until its tree is built. */
function isWebView({ className, description }: TreeNode): boolean {
  return className.endsWith("WebView") || description === "Web View";
}

/** The page's root is a second WebView, which has the title before it has anything else. */
export function isContent(node: TreeNode): boolean {
  return !isWebView(node) && (node.clickable || node.editable || node.text !== "" || node.description !== "");
}
