import { coveredAreas, uncoveredPart } from "../../android/tree/bounds.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { switchStateAt } from "../../android/tree/switch.ts";
import type { Selector } from "../../core/flow.ts";
import { centreOf, type Bounds, type Size } from "../../core/geometry.ts";
import type { Ending, RecordedTarget } from "../../core/records/recorded-input.ts";
import { isButton, isList } from "../controls.ts";
import { escapePattern } from "../syntax/pattern.ts";
import { bindSelector, findNodes, shortId } from "../selector.ts";

export interface LastScreen {
  tree: Hierarchy;
  screen: Size;
  keyboard: Bounds | null;
}

export interface LastInput {
  /** The tree of the screen on which the input was sent. */
  tree: Hierarchy | undefined;
  target: RecordedTarget | null;
}

const maxLandmarkLength = 40;

/** Picks from a session's last screen what every run of its flow should also end on, whatever its parameters are. */
export function endingOf(last: LastScreen, input: LastInput, typed: readonly string[]): Ending {
  return {
    typed: typed.map((value) => showing(last, value)).findLast(Boolean) ?? null,
    landmark: landmarkOn(last, input.tree, typed),
    switchedTo: input.target && switchedTo(last, input.target),
  };
}

function find({ tree, screen, keyboard }: LastScreen, selector: Selector): TreeNode[] {
  return findNodes(tree, bindSelector(selector, String), screen).filter(({ bounds }) =>
    uncoveredPart(bounds, coveredAreas(tree, keyboard)),
  );
}

function showing(last: LastScreen, value: string): Selector | undefined {
  // An app formats a number in its own way, so another number might not be found as it was typed.
  if (!/\p{L}/u.test(value)) return undefined;
  const text = escapePattern(value);
  const nodes = find(last, { text }).filter((node) => !isButton(last.tree, node));
  if (nodes.length === 0) return undefined;
  // A message that was not sent would still be in its field.
  const mayStayInField =
    nodes.every(({ focused }) => !focused) &&
    flatten(last.tree.roots).some(({ editable, focused }) => editable && focused);
  return mayStayInField ? { text, focused: false } : { text };
}

/**
 * Finds something that the last input made appear. A control's label is best, then an id. Other text comes last
 * because it may be content, such as the name of what was opened.
 */
function landmarkOn(
  last: LastScreen,
  before: Hierarchy | undefined,
  typed: readonly string[],
): Selector | null {
  const outsideLists = (node: TreeNode, inControl: boolean): { node: TreeNode; inControl: boolean }[] =>
    isList(node) || node.scrollable || node.editable || node.checkable
      ? []
      : [
          { node, inControl: inControl || node.clickable },
          ...node.children.flatMap((child) => outsideLists(child, node.clickable)),
        ];
  const nodes = last.tree.roots.flatMap((root) => outsideLists(root, false));
  const lasts = (words: string): boolean =>
    /^\D*\p{L}\D*$/u.test(words) &&
    words.length <= maxLandmarkLength &&
    !typed.some((value) => value !== "" && words.toLowerCase().includes(value.toLowerCase()));
  const byWords = ({ node }: { node: TreeNode }): Selector[] =>
    [node.text || node.description].filter(lasts).map((words) => ({ text: escapePattern(words) }));
  const candidates = [
    ...nodes.filter(({ inControl }) => inControl).flatMap(byWords),
    ...nodes.flatMap(({ node }) => (node.resourceId ? [{ id: escapePattern(shortId(node)) }] : [])),
  ];
  const isNew = (selector: Selector): boolean =>
    find(last, selector).length > 0 &&
    (!before || find({ ...last, tree: before, keyboard: null }, selector).length === 0);
  return candidates.find(isNew) ?? nodes.flatMap(byWords).find(isNew) ?? null;
}

function switchedTo(last: LastScreen, { selector, checked }: RecordedTarget): boolean | null {
  const [node] = selector && checked !== null ? find(last, selector) : [];
  return node && switchStateAt(last.tree, centreOf(node.bounds), last.screen) === !checked ? !checked : null;
}
