import { sameSize, type Bounds, type Size } from "../../core/geometry.ts";
import type { Role, ScreenElement } from "../../core/observation.ts";
import { shorten } from "../../core/messages/template.ts";
import { coveredAreas, uncoveredPart } from "./bounds.ts";
import type { Hierarchy, TreeNode } from "./hierarchy.ts";
import { findParts, isSlider, maxWordsLength, type Part } from "./parts.ts";

const maxElements = 400;
const maxJsonBytes = 64_000;

/** A control, a list or a loose text. Its bounds are clipped only to the screen. */
export interface TreeElement extends Omit<ScreenElement, "id"> {
  node: TreeNode;
  /** All its texts, uncut. */
  words: string[];
  /** The text next to it, which may name a field or a switch. */
  caption: string;
}

/** A step asks several times about each tree. */
const cache = new WeakMap<Hierarchy, { screen: Size; elements: TreeElement[] }>();

/** Every element, in the tree's order, which is also the order in which they are drawn. */
export function elementsOf(hierarchy: Hierarchy, screen: Size): readonly TreeElement[] {
  const known = cache.get(hierarchy);
  if (known && sameSize(known.screen, screen)) return known.elements;
  const elements = findParts(hierarchy, screen).map(describe);
  cache.set(hierarchy, { screen, elements });
  return elements;
}

export function isControl({ role }: Pick<ScreenElement, "role">): boolean {
  return !isContent({ role }) && role !== "list";
}

/** All that an element says, in one line. */
export function lineOf({ label, words, checked }: TreeElement): string {
  if (label === "") return "";
  const state = checked === undefined ? [] : [checked ? "on" : "off"];
  return [...(words.length > 0 ? words : [label]), ...state].join(" | ");
}

function isContent({ role }: Pick<ScreenElement, "role">): boolean {
  return role === "text" || role === "image";
}

/** What a model is told of the tree: interactive elements first, so that truncation drops only plain text. */
export function listElements(
  hierarchy: Hierarchy,
  screen: Size,
  keyboard: Bounds | null = null,
): { elements: ScreenElement[]; cut: boolean } {
  // An app that does not shrink keeps its controls under the keys, where a tap would type a letter.
  const covered = coveredAreas(hierarchy, keyboard);
  const shown = elementsOf(hierarchy, screen).flatMap((element) => {
    const bounds = uncoveredPart(element.bounds, covered);
    return bounds ? { ...element, bounds } : [];
  });
  const ordered = [...shown.filter((element) => !isContent(element)), ...shown.filter(isContent)];

  const encoder = new TextEncoder();
  const elements: ScreenElement[] = [];
  let jsonBytes = "[".length;
  for (const { node, words, caption, ...fields } of ordered.slice(0, maxElements)) {
    const element = { id: `e${elements.length + 1}`, ...fields };
    jsonBytes += encoder.encode(`${JSON.stringify(element)},`).length;
    if (jsonBytes > maxJsonBytes) break;
    elements.push(element);
  }
  return { elements, cut: elements.length < ordered.length };
}

function describe(part: Part): TreeElement {
  const { node, bounds, words, caption } = part;
  const toggle = toggleOf(part);
  const [label = fallbackLabel(part), ...rest] = words;
  return {
    node,
    words,
    caption,
    label: shorten(label, maxWordsLength),
    role: roleOf(part, toggle),
    enabled: part.enabled,
    bounds,
    ...(rest.length > 0 && { detail: shorten(rest.join("\n"), maxWordsLength) }),
    ...(toggle && { checked: toggle.checked }),
    ...(node.selected && { selected: true }),
    ...(node.focused && { focused: true }),
  };
}

/** The node whose state the part shows. A row with several switches has no one state. */
function toggleOf({ node, toggles }: Part): TreeNode | undefined {
  if (node.checkable) return node;
  return toggles.length === 1 ? toggles[0] : undefined;
}

function fallbackLabel({ node, owner, caption }: Part): string {
  if (node.password) return caption || "Password";
  if (node.editable) return caption;
  return node.checkable || isSlider(node) ? (owner?.words[0] ?? caption) : "";
}

function roleOf({ node, kind }: Part, toggle: TreeNode | undefined): Role {
  if (kind === "list") return "list";
  if (kind === "content") return /Image(?:View|Button)?$/.test(node.className) ? "image" : "text";
  if (node.editable) return node.password ? "password" : "field";
  if (isSlider(node)) return "slider";
  // Where the switch takes its own taps, its row does something else, such as opening a page.
  if (!toggle || (toggle !== node && toggle.clickable)) return "button";
  // Compose gives the kind of a toggle as the class of an empty child.
  const classNames = [toggle, ...toggle.children].map(({ className }) => className).join(" ");
  if (/Switch|Toggle/.test(classNames)) return "switch";
  return classNames.includes("Radio") ? "radio" : "checkbox";
}
