import type { Bounds, Size } from "../../core/geometry.ts";
import type { Role, ScreenElement } from "../../core/observation.ts";
import { shorten } from "../../core/messages/template.ts";
import { coveredAreas, uncoveredPart } from "./bounds.ts";
import type { Hierarchy, TreeNode } from "./hierarchy.ts";
import { findParts, isSlider, maxWordsLength, type Part } from "./parts.ts";

const maxElements = 400;
const maxJsonBytes = 64_000;

/** What a model is told of the tree: interactive elements first, so that truncation drops only plain text. */
export function listElements(
  hierarchy: Hierarchy,
  screen: Size,
  keyboard: Bounds | null = null,
): { elements: ScreenElement[]; cut: boolean } {
  // An app that does not shrink keeps its controls under the keys, where a tap would type a letter.
  const covered = coveredAreas(hierarchy, keyboard);
  const parts = findParts(hierarchy, screen).flatMap((part) => {
    const bounds = uncoveredPart(part.bounds, covered);
    return bounds ? { ...part, bounds } : [];
  });
  const ordered = [
    ...parts.filter(({ kind }) => kind !== "content"),
    ...parts.filter(({ kind }) => kind === "content"),
  ];

  const encoder = new TextEncoder();
  const elements: ScreenElement[] = [];
  let jsonBytes = "[".length;
  for (const part of ordered.slice(0, maxElements)) {
    const element = describe(part, `e${elements.length + 1}`);
    jsonBytes += encoder.encode(`${JSON.stringify(element)},`).length;
    if (jsonBytes > maxJsonBytes) break;
    elements.push(element);
  }
  return { elements, cut: elements.length < ordered.length };
}

function describe(part: Part, id: string): ScreenElement {
  const { node, bounds, words } = part;
  const toggle = toggleOf(part);
  const [label = fallbackLabel(part), ...rest] = words;
  return {
    id,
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
