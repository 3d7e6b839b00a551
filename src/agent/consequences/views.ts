import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import type { Bounds, Point } from "../../core/geometry.ts";

/** A visible node, with its place in the tree. */
export interface View {
  node: TreeNode;
  parent: View | null;
  children: View[];
  takesTouch: boolean;
  inList: boolean;
}

/** One line of a view's text or description. */
export interface Line {
  text: string;
  view: View;
}

/** Bounds the work on a text of any size. */
const maxLines = 200;

/** One view for each window, the topmost last. */
export function windowsOf({ roots }: Hierarchy): View[] {
  return roots.filter(({ visible }) => visible).map((root) => viewOf(root, null, false));
}

function viewOf(node: TreeNode, parent: View | null, inWebView: boolean): View {
  const around = parent?.node.className ?? "";
  // An adapter's rows take taps through it. A web page's `<ul>` also calls itself a ListView.
  const isAdapterRow = !inWebView && /(?:List|Grid)View$/.test(around);
  const isList = /(?:List|Grid|Recycler)View$/.test(around) || parent?.node.scrollable === true;
  const view: View = {
    node,
    parent,
    children: [],
    takesTouch: node.clickable || node.editable || isAdapterRow,
    inList: isList || parent?.inList === true,
  };
  view.children = node.children
    .filter(({ visible }) => visible)
    .map((child) => viewOf(child, view, inWebView || node.className.endsWith("WebView")));
  return view;
}

/** The view and what is inside it, each before its children, leaving out the branches that `enter` refuses. */
export function within(view: View, enter: (inner: View) => boolean = () => true, into: View[] = []): View[] {
  into.push(view);
  for (const child of view.children) if (enter(child)) within(child, enter, into);
  return into;
}

/** The view and those inside it that leave their touches to it. */
export function partsOf(view: View): View[] {
  return within(view, ({ takesTouch }) => !takesTouch);
}

/** Nearest first. */
export function ancestorsOf(view: View): View[] {
  const ancestors: View[] = [];
  for (let outer = view.parent; outer; outer = outer.parent) ancestors.push(outer);
  return ancestors;
}

/** What a field holds is the person's or the model's text, so it has no lines. */
export function linesOf(view: View): Line[] {
  const { editable, text, description } = view.node;
  if (editable) return [];
  // Flutter joins a row's texts with newlines.
  const lines = `${text}\n${description}`.split(/\n+/, maxLines).map((line) => line.trim());
  return [...new Set(lines)].filter((line) => /[\p{L}\p{N}]/u.test(line)).map((text) => ({ text, view }));
}

export function isButton({ node }: View): boolean {
  return node.className.endsWith("Button");
}

/** Compose gives a button's role as the class of an empty child. */
export function hasButtonRole(view: View): boolean {
  return (
    isButton(view) || view.children.some(({ node }) => !node.clickable && node.className.endsWith(".Button"))
  );
}

export function contains([left, top, right, bottom]: Bounds, { x, y }: Point): boolean {
  return left <= x && x < right && top <= y && y < bottom;
}

export function encloses(outer: Bounds, inner: Bounds): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

export function windowOf(view: View): View {
  return ancestorsOf(view).at(-1) ?? view;
}

/** Its description ("Game view", a page's title) says nothing of what is drawn on it. */
export function isSurface({ node }: View): boolean {
  return /(?:Surface|Texture|Web)View$/.test(node.className);
}

/** On the same line of the screen. */
export function isBeside(a: Bounds, b: Bounds): boolean {
  return a[1] < b[3] && b[1] < a[3];
}

export function gapBetween(a: Bounds, b: Bounds): number {
  return Math.hypot(Math.max(a[0] - b[2], b[0] - a[2], 0), Math.max(a[1] - b[3], b[1] - a[3], 0));
}

/** Where a screen has its title and its toolbar. */
export function isInTopBar(view: View): boolean {
  const [, top, , bottom] = windowOf(view).node.bounds;
  return !view.inList && view.node.bounds[3] <= top + (bottom - top) * 0.2;
}
