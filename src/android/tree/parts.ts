import { centreOf, intersection, type Bounds, type Size } from "../../core/geometry.ts";
import type { Hierarchy, TreeNode } from "./hierarchy.ts";

/** A node that is worth listing, with the text and switches of the nodes inside it. */
export interface Part {
  node: TreeNode;
  kind: "control" | "list" | "content";
  /** Clipped to the screen. */
  bounds: Bounds;
  enabled: boolean;
  /** Its own words, then its children's, without repeats. */
  words: string[];
  /** The switches, check boxes and radio buttons inside it. */
  toggles: TreeNode[];
  /** The control around it. */
  owner: Part | null;
  /** The plain text next to it, which names a field or a switch that has no name. */
  caption: string;
}

interface Surroundings {
  owner: Part | null;
  enabled: boolean;
  inWebView: boolean;
  /** Rows of an adapter take taps through their parent, so they say that they are not clickable. */
  isAdapterRow: boolean;
  caption: string;
}

/** The most text that a label or a detail holds. */
export const maxWordsLength = 300;

/** The controls, lists and loose text on the screen, in the tree's order. */
export function findParts({ roots }: Hierarchy, screen: Size): Part[] {
  const parts: Part[] = [];

  function visit(node: TreeNode, around: Surroundings): void {
    if (!node.visible) return;
    const { owner, caption } = around;
    const enabled = around.enabled && node.enabled;
    const bounds = intersection(node.bounds, [0, 0, screen.width, screen.height]);
    const kind = kindOf(node, around);
    const words = wordsOf(node);
    if (node.checkable) owner?.toggles.push(node);

    let innerOwner = kind === "content" ? owner : null;
    // A half-hidden row's label can have empty bounds, so the enclosing control gets its text regardless.
    const taken = kind === "content" && (words.length === 0 || (owner !== null && take(owner, words, node)));
    if (!taken && bounds) {
      const part: Part = { node, kind, bounds, enabled, words, toggles: [], owner, caption };
      parts.push(part);
      if (kind === "control") innerOwner = part;
    }

    const inWebView = around.inWebView || node.className.endsWith("WebView");
    // A web page's `<ul>` also calls itself a ListView.
    const isAdapterRow = !inWebView && /(?:List|Grid)View$/.test(node.className);
    node.children.forEach((child, index) => {
      const caption = captionOf(child, index, node.children) ?? around.caption;
      visit(child, { owner: innerOwner, enabled, inWebView, isAdapterRow, caption });
    });
  }

  for (const root of roots)
    visit(root, { owner: null, enabled: true, inWebView: false, isAdapterRow: false, caption: "" });
  return parts;
}

export function isSlider({ className }: TreeNode): boolean {
  return /(?:SeekBar|RatingBar|Slider)$/.test(className);
}

function kindOf(node: TreeNode, { owner, isAdapterRow }: Surroundings): Part["kind"] {
  if (node.editable || isSlider(node)) return "control";
  // A drop-down says that it scrolls, but is opened by a tap.
  if (node.scrollable && !(node.clickable && node.className.endsWith("Spinner"))) return "list";
  if (node.clickable || (node.checkable && owner === null)) return "control";
  return isAdapterRow && !node.children.some((child) => child.clickable) ? "control" : "content";
}

function wordsOf({ text, description, hint }: TreeNode): string[] {
  return [...new Set([text, description, hint].map((words) => words.trim()))].filter((words) => words !== "");
}

/** Returns false when the control's text is at its limit. A whole page can be clickable, and its text must then stand alone. */
function take(owner: Part, words: readonly string[], { text }: TreeNode): boolean {
  // A description often repeats a text. Two numbers that are alike, as in a score, are two facts.
  const isOwnNumber = (word: string): boolean =>
    word === text.trim() && /^\P{L}+$/u.test(word) && /\d/.test(word) && !wordsOf(owner.node).includes(word);
  const merged = [
    ...owner.words,
    ...words.filter((word) => !owner.words.includes(word) || isOwnNumber(word)),
  ];
  const detailLength = merged.slice(1).reduce((length, { length: more }) => length + more + 1, -1);
  if (owner.words.length > 0 && detailLength > maxWordsLength) return false;
  owner.words = merged;
  return true;
}

/** The text before a node, unless it is a box or a field whose line has its names after its controls. */
function captionOf(node: TreeNode, index: number, siblings: readonly TreeNode[]): string | undefined {
  const [earlier, previous, next] = [-2, -1, 1].map((step) => siblings[index + step]);
  const isInput = (other?: TreeNode): boolean => other !== undefined && (other.checkable || other.editable);
  if (isInput(node)) {
    let first = index;
    while (sharesLine(siblings[first - 1], node)) first--;
    // A field's name floats inside it. What stands beside it, such as a unit, is no name.
    const isNamedAfter = node.editable
      ? next && intersection(next.bounds, node.bounds)
      : sharesLine(next, node);
    const isNamedAbove = node.editable && captionFrom(previous) !== "" && !sharesLine(previous, earlier);
    if (isInput(siblings[first]) && isNamedAfter && !isNamedAbove) return captionFrom(next);
    if (isInput(earlier) && sharesLine(previous, earlier) && first === index) return "";
  }
  return previous && captionFrom(previous);
}

function sharesLine(text: TreeNode | undefined, control: TreeNode | undefined): boolean {
  if (!text || !control) return false;
  const isLevelWith = ({ bounds }: TreeNode, { bounds: [, top, , bottom] }: TreeNode): boolean =>
    centreOf(bounds).y >= top && centreOf(bounds).y < bottom;
  return isLevelWith(text, control) || isLevelWith(control, text);
}

function captionFrom(sibling: TreeNode | undefined): string {
  return !sibling || sibling.editable || sibling.clickable ? "" : (wordsOf(sibling)[0] ?? "");
}
