import { idWordsOf } from "../../agent/risk/ids.ts";
import { elementsOf, isControl, type TreeElement } from "../../android/tree/elements.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { elementsLabelled } from "../../android/tree/labels.ts";
import type { Size } from "../../core/geometry.ts";
import { routeLabelPattern } from "../../core/records/app-memory.ts";
import { isList, withAncestors } from "../../flows/controls.ts";
import { isInterfaceText } from "./interface-words.ts";

/** A list is a menu when this share of its rows, and two at least, have only interface words. */
const menuShare = 2 / 3;

/** A view with one of these in its id shows a value. */
const valueIds = new Set(
  "name username nickname sender author contact address subject snippet value query suggestion chip".split(
    " ",
  ),
);

/** Settings lists networks and paired devices as it lists its pages, but with such a second line. */
const deviceState = /^(?:connected|saved|active|已连接|已保存)/i;

/**
 * Whether a control's label is known to be the app's own wording. No tree says so outright, so both its words and its
 * place must agree. Words alone would pass a note named "Photos", and place alone the name in a chat's title bar.
 */
export function hasFixedLabel(element: TreeElement, tree: Hierarchy, screen: Size): boolean {
  if (!["button", "switch"].includes(element.role) || !hasInterfaceWords(element)) return false;
  const ancestors = withAncestors(tree, element.node);
  // A web page's words are its author's, and tell which site was visited.
  if (ancestors.some(({ className }) => className.endsWith("WebView"))) return false;
  const elements = elementsOf(tree, screen);
  // A label that several controls share could not be tapped again.
  if (element.role === "button" && elementsLabelled(elements, element.label, false).length > 1) return false;

  const list = ancestors.slice(1).find(isList);
  const [left, , right] = element.bounds;
  if (!list && right - left <= screen.width / 2) return true;
  // A preview or a date under a title is the mark of content.
  if (element.detail && (!isPreference(element) || deviceState.test(element.detail))) return false;
  const inList = new Set(flatten(list ? [list] : []));
  const rows = elements.filter(
    (other) =>
      isControl(other) &&
      other.label !== "" &&
      titleOf(other).resourceId === titleOf(element).resourceId &&
      // Compose and Flutter do not mark a list that fits on the screen.
      (list ? inList.has(other.node) : other.bounds[0] === left && other.bounds[2] === right),
  );
  return rows.length >= (list ? 2 : 1) && rows.filter(hasInterfaceWords).length >= menuShare * rows.length;
}

export function hasInterfaceWords(element: TreeElement): boolean {
  const { label, node } = element;
  if (!routeLabelPattern.test(label)) return false;
  // An id of this form is compiled into the app, so its words are not the person's. A test tag may be made of anything.
  const idWords = [node, titleOf(element)]
    .filter(({ resourceId }) => resourceId.includes(":id/"))
    .flatMap((each) => idWordsOf({ node: each }));
  const showsValue = idWords.some((word) => valueIds.has(word) && !label.toLowerCase().includes(word));
  return !showsValue && isInterfaceText(label, idWords);
}

/** The view that shows the label. */
function titleOf({ node, label }: TreeElement): TreeNode {
  return (
    flatten([node]).find(({ text, description }) => [text.trim(), description.trim()].includes(label)) ?? node
  );
}

/** Android's settings screens, and the apps that use their library, give each row's title this id. */
function isPreference(element: TreeElement): boolean {
  return titleOf(element).resourceId === "android:id/title";
}
