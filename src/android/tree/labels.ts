import { centreOf, contains, intersection, type Bounds, type Point } from "../../core/geometry.ts";
import { uncoveredPart } from "./bounds.ts";
import { isControl, type TreeElement } from "./elements.ts";
import { flatten, type TreeNode } from "./hierarchy.ts";
import { foldText, holdsWords } from "./text-match.ts";

type Names = (element: TreeElement) => string[];

const isField = ({ node }: TreeElement): boolean => node.editable;
/** A field keeps these names whatever is typed into it. */
const fieldNames: Names = (element) =>
  isField(element) ? [element.node.hint, element.node.description, element.caption] : [];

/** Where a label is looked for, in turn. A row's title comes before another's second line, and before the page's heading. */
const searches: Names[] = [
  (element) =>
    isControl(element) ? (isField(element) ? fieldNames(element) : element.words.slice(0, 1)) : [],
  (element) => (isControl(element) ? [element.label, ...element.words] : []),
  (element) => (element.role === "list" ? [] : element.words),
];

/** The elements that this whole label names best. With `prefersField`, any field of that name comes first. */
export function elementsLabelled(
  elements: readonly TreeElement[],
  label: string,
  prefersField: boolean,
): TreeElement[] {
  const fits = matcherFor(label);
  for (const namesOf of prefersField ? [fieldNames, ...searches] : searches) {
    const found = elements.filter((element) => namesOf(element).some(fits));
    const exact = found.filter((element) => namesOf(element).includes(label));
    if (found.length > 0) return exact.length > 0 ? exact : found;
  }
  return [];
}

/** The middle of the element's text that has this label. A map or a whole page may be one control with many texts. */
export function pointOfLabel({ node, bounds }: TreeElement, label: string): Point | undefined {
  const fits = matcherFor(label);
  const named = flatten([node]).find(({ text, description }) => fits(text) || fits(description));
  const part = named && intersection(named.bounds, bounds);
  return part ? centreOf(part) : undefined;
}

/** Whether the label is only what has been typed into the field that has the focus. */
export function isTypedIn(element: TreeElement, label: string): boolean {
  return isField(element) && element.node.focused && !fieldNames(element).some(matcherFor(label));
}

function matcherFor(label: string): (name: string) => boolean {
  const folded = foldText(label);
  // The list of elements cuts long labels.
  const start = label.endsWith("…") ? foldText(label.slice(0, -1)) : "";
  return (name) => foldText(name) === folded || (start !== "" && foldText(name).startsWith(start));
}

/** The labels that hold this one, or that it holds. */
export function similarLabels(elements: readonly TreeElement[], label: string): string[] {
  const folded = foldText(label);
  const labels = new Set(elements.map((element) => element.label));
  return [...labels].filter(
    (other) => foldText(other).includes(folded) || holdsWords(folded, foldText(other)),
  );
}

/** The elements of a later tree that are this one, although they may have moved. One with no name has none. */
export function sameElements(elements: readonly TreeElement[], wanted: TreeElement): TreeElement[] {
  const names = identityOf(wanted);
  return names.trim() === ""
    ? []
    : elements.filter(
        (element) => element.node.className === wanted.node.className && identityOf(element) === names,
      );
}

/** Whether most of a later tree was in the earlier one, as when a form has moved, and not when a dialog has come up. */
export function isSamePage(earlier: readonly TreeElement[], later: readonly TreeElement[]): boolean {
  const known = new Set(earlier.map(identityOf));
  const named = later.map(identityOf).filter((names) => names.trim() !== "");
  return named.filter((names) => known.has(names)).length > named.length / 2;
}

function identityOf(element: TreeElement): string {
  return [element.node.resourceId, ...(isField(element) ? fieldNames(element) : [element.label])].join("\n");
}

/** The control that takes a touch at the point. */
export function elementAt(elements: readonly TreeElement[], point: Point): TreeElement | undefined {
  return elements.findLast((element) => isControl(element) && contains(element.bounds, point));
}

/**
 * A point at which a touch reaches the element, and not a control in it or over it. Undefined if there is none. A row's
 * title is tried first, since its middle may be a button of its own.
 */
export function pointOn(
  elements: readonly TreeElement[],
  element: TreeElement,
  covered: readonly Bounds[],
  preferred?: Point,
): Point | undefined {
  const part = uncoveredPart(element.bounds, covered);
  if (!part) return undefined;
  const over = elements.slice(elements.indexOf(element) + 1).filter(isControl);
  const isTitle = ({ text, description }: TreeNode): boolean =>
    [text.trim(), description.trim()].includes(element.words[0] ?? "\n");
  const title = flatten([element.node]).find(isTitle);
  const titlePart = title && intersection(title.bounds, part);
  const { x, y } = centreOf(part);
  const quarter = Math.floor((part[2] - part[0]) / 4);
  const points = [
    ...(preferred && contains(part, preferred) ? [preferred] : []),
    ...(titlePart ? [centreOf(titlePart)] : []),
    { x, y },
    { x: x - quarter, y },
    { x: x + quarter, y },
  ];
  return points.find((point) => !over.some(({ bounds }) => contains(bounds, point)));
}
