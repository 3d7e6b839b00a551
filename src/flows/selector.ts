import { flatten, type Hierarchy, type TreeNode } from "../android/tree/hierarchy.ts";
import { createError } from "../core/messages/errors.ts";
import type { Anchor, Selector, Trait } from "../core/flow.ts";
import { areaOf, heightOf, intersection, widthOf, type Bounds, type Size } from "../core/geometry.ts";
import { compilePattern, describePattern } from "./syntax/pattern.ts";
import { expand } from "./syntax/text.ts";

export const selectorStates = ["enabled", "checked", "focused", "selected"] as const;
export const selectorSizes = ["width", "height", "tolerance"] as const;

const relationWords = {
  below: "below",
  above: "above",
  leftOf: "left of",
  rightOf: "right of",
  childOf: "inside",
  containsChild: "with the child",
  containsDescendants: "containing",
};

type Relation = keyof typeof relationWords;
type NodeTest = (node: TreeNode) => boolean;

/** Maestro counts a node with less than this share on the screen as absent. */
const smallestShare = 0.1;

const traitTests: Record<Trait, NodeTest> = {
  text: ({ textLength }) => textLength > 0,
  square: ({ bounds }) => Math.abs(1 - widthOf(bounds) / heightOf(bounds)) < 0.03,
  "long-text": ({ textLength }) => textLength > 200,
};

/** A selector with its parameters filled in. */
export interface BoundSelector {
  description: string;
  index: number | null;
  /** What a node itself must meet, by option. `wanted` is a pattern as a person would say it. */
  tests: { option: keyof Selector; passes: NodeTest; wanted?: string }[];
  anchors: { relation: Relation; anchor: BoundSelector }[];
  /** Otherwise the screen is what it is to Maestro: every window, without the nodes that barely show. */
  isStrict: boolean;
}

export function anchorsOf(selector: Selector): { relation: Relation; anchor: Selector }[] {
  return (Object.keys(relationWords) as Relation[]).flatMap((relation) =>
    [selector[relation] ?? []].flat().map((anchor: Anchor) => ({
      relation,
      anchor: typeof anchor === "string" ? { text: anchor } : anchor,
    })),
  );
}

export function bindSelector(
  selector: Selector,
  valueOf: (name: string) => string,
  isStrict = true,
): BoundSelector {
  const index = bindIndex(selector.index, valueOf);
  const anchors = anchorsOf(selector).map(({ relation, anchor }) => ({
    relation,
    anchor: bindSelector(anchor, valueOf, isStrict),
  }));
  const named = (["text", "id"] as const).flatMap((option) => {
    const pattern = selector[option];
    if (pattern === undefined) return [];
    const wanted = describePattern(pattern, valueOf);
    const matches = compilePattern(pattern, valueOf);
    // Nearly every node lacks a text or an id, so only a wildcard may match them all, and never an empty value.
    const takesBlank = !isStrict && matches("?");
    const passes =
      option === "id" ? idTest(matches, takesBlank) : textTest(matches, takesBlank || "id" in selector);
    return [{ option, wanted, passes }];
  });
  const description = [
    ...named.map(({ option, wanted }) => (option === "id" ? `id ${wanted}` : wanted)),
    ...anchors.map(({ relation, anchor }) => `${relationWords[relation]} ${asAnchor(anchor)}`),
    ...selectorStates.flatMap((state) =>
      state in selector ? (selector[state] ? state : `not ${state}`) : [],
    ),
    ...selectorSizes.flatMap((size) => (size in selector ? `${size} ${String(selector[size])}` : [])),
    ...(selector.traits ?? []),
    ...(index === null ? [] : [`index ${index}`]),
  ].join(", ");
  return { description, index, tests: [...named, ...plainTests(selector)], anchors, isStrict };
}

function asAnchor({ description, tests, anchors, index }: BoundSelector): string {
  return tests.length + anchors.length > 1 || index !== null ? `(${description})` : description;
}

function textTest(matches: (text: string) => boolean, takesBlank: boolean): NodeTest {
  const matchesBlank = takesBlank && matches("");
  const fits = (words: string): boolean =>
    words !== "" && (matches(words) || (words.includes("\n") && matches(onOneLine(words))));
  return (node) =>
    (matchesBlank && node.textLength === 0) || fits(node.text) || fits(node.hint) || fits(node.description);
}

function idTest(matches: (text: string) => boolean, takesBlank: boolean): NodeTest {
  return (node) =>
    (takesBlank || node.resourceId !== "") && (matches(node.resourceId) || matches(shortId(node)));
}

function plainTests(selector: Selector): BoundSelector["tests"] {
  const { tolerance = 0, traits = [] } = selector;
  const tests: BoundSelector["tests"] = traits.map((trait) => ({
    option: "traits",
    passes: traitTests[trait],
  }));
  for (const option of selectorStates)
    if (option in selector) tests.push({ option, passes: (node) => node[option] === selector[option] });
  for (const [option, lengthOf] of [
    ["width", widthOf],
    ["height", heightOf],
  ] as const) {
    const length = selector[option];
    if (length !== undefined)
      tests.push({ option, passes: ({ bounds }) => Math.abs(lengthOf(bounds) - length) <= tolerance });
  }
  return tests;
}

/** Gives the matches, best first. When one match contains another, only the inner one counts. */
export function findNodes(tree: Hierarchy, selector: BoundSelector, screen: Size): TreeNode[] {
  const found = search(windowsOf(tree, selector), selector, screen);
  if (selector.isStrict || found.length < 2) return found;
  // The navigation bar has a Back and a Home too, which must not win over the app's.
  const own = new Set(flatten(tree.roots));
  return found.sort((a, b) => Number(own.has(b)) - Number(own.has(a)));
}

export function windowsOf(
  { roots, overlays = [], behind = [] }: Hierarchy,
  { isStrict }: BoundSelector,
): TreeNode[] {
  return isStrict ? roots : [...roots, ...overlays, ...behind];
}

function search(windows: TreeNode[], selector: BoundSelector, screen: Size): TreeNode[] {
  const { tests, anchors, index, isStrict } = selector;
  const parent = anchors.find(({ relation }) => relation === "childOf");
  const scope = parent ? search(windows, parent.anchor, screen).slice(0, 1) : windows;
  const asksForContainer = anchors.some(({ relation }) => relation.startsWith("contains"));
  // A selector with no test of its own would otherwise find only leaves.
  const keepsOuter = tests.length === 0 && (!isStrict || asksForContainer);
  const matches: TreeNode[] = [];
  /** Gives whether the node is on the screen. */
  function visit(node: TreeNode): boolean {
    if (!node.visible) return false;
    const before = matches.length;
    const showsChild = node.children.map(visit).includes(true);
    const share = shareShown(node, screen);
    const isShown = isStrict ? share > 0 : share >= smallestShare || showsChild;
    const isEligible = isShown && share > 0 && (keepsOuter || matches.length === before);
    if (isEligible && tests.every(({ passes }) => passes(node))) matches.splice(before, 0, node);
    return isShown;
  }
  scope.forEach(visit);

  const related = anchors
    .filter((each) => each !== parent)
    .map(({ relation, anchor }) => ({ relation, nodes: search(scope, anchor, screen) }));
  const found = related.reduce(
    (fitting, { relation, nodes }) => fitting.filter(relationTest(relation, nodes, scope)),
    matches,
  );
  if (index !== null) {
    const chosen = found.sort(byPosition).at(index);
    return chosen ? [chosen] : [];
  }
  // Every layout around an anchor begins above it and to its left, the window's own first of all.
  const positions = keepsOuter && !asksForContainer ? related.flatMap(({ nodes }) => nodes) : [];
  const isAround = positions.length > 0 ? relationTest("containsDescendants", positions, scope) : undefined;
  const rank = (node: TreeNode): number => (node.clickable ? 0 : isAround?.(node) ? 2 : 1);
  return found.sort((a, b) => rank(a) - rank(b));
}

/** Any one of the anchors will do, so a position is compared with the farthest of them. */
function relationTest(relation: Relation, anchors: TreeNode[], scope: TreeNode[]): NodeTest {
  if (relation === "containsChild" || relation === "containsDescendants") {
    const held = new Set(anchors);
    const holdsOne: NodeTest = ({ children }) => children.some((child) => held.has(child));
    if (relation === "containsDescendants")
      for (const node of flatten(scope).reverse()) if (holdsOne(node)) held.add(node);
    return holdsOne;
  }
  const side = relation === "below" || relation === "above" ? 1 : 0;
  const sign = relation === "below" || relation === "rightOf" ? 1 : -1;
  const edge = anchors.reduce((least, { bounds }) => Math.min(least, sign * bounds[side]), Infinity);
  return ({ bounds }) => sign * bounds[side] > edge;
}

/** How much of the node is on the screen. One that is larger than the screen counts as whole when it fills it. */
function shareShown({ bounds }: TreeNode, { width, height }: Size): number {
  const shown = intersection(bounds, [0, 0, width, height]);
  return shown ? areaOf(shown) / Math.min(areaOf(bounds), width * height) : 0;
}

function bindIndex(index: Selector["index"], valueOf: (name: string) => string): number | null {
  if (typeof index !== "string") return index ?? null;
  const value = expand(index, valueOf).trim();
  if (!/^-?\d+$/.test(value)) throw createError("flowText.index", { index });
  return Number(value);
}

export function shortId({ resourceId }: TreeNode): string {
  return resourceId.slice(resourceId.lastIndexOf("/") + 1);
}

export function onOneLine(text: string): string {
  return text.replaceAll("\n", " ");
}

export function byPosition({ bounds: a }: TreeNode, { bounds: b }: TreeNode): number {
  return a[1] - b[1] || a[0] - b[0];
}

export function clip([left, top, right, bottom]: Bounds, { width, height }: Size): Bounds {
  return [Math.max(left, 0), Math.max(top, 0), Math.min(right, width), Math.min(bottom, height)];
}
