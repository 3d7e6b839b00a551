import { fieldAt, focusedField } from "../../android/tree/field.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { switchStateAt } from "../../android/tree/switch.ts";
import { contains, project, type Position } from "../../core/geometry.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { holdsText } from "./read-back.ts";

/** All that an input is for. Once a tree shows it, no page is still to come. */
export interface Effect {
  isShownBy(after: Hierarchy): boolean;
  /** The video need not show it, as when only the cursor moves to another field. */
  mayBeInvisible?: boolean;
}

/** A tap turns a switch, or focuses a field and brings up the keyboard. Of any other control we know no effect. */
export function effectOfTap(
  at: Position,
  before: Hierarchy,
  { facts: { screen } }: Snapshot,
): Effect | undefined {
  const point = project(at, screen);
  const tapped = fieldAt(before, point);
  if (!tapped) {
    const wasOn = switchStateAt(before, point, screen);
    return wasOn === null
      ? undefined
      : { isShownBy: (after) => switchStateAt(after, point, screen) === !wasOn };
  }
  // The keyboard may push the field up, so it is known by its id and its hint where it has them.
  const isTapped = ({ resourceId, hint, bounds }: TreeNode): boolean =>
    resourceId === tapped.resourceId &&
    hint === tapped.hint &&
    (resourceId + hint !== "" || contains(bounds, point));
  const isShownBy = (tree: Hierarchy): boolean =>
    Boolean(tree.keyboard) &&
    flatten(tree.roots).some((node) => node.editable && node.focused && isTapped(node));
  // What was true already shows nothing. Such a tap may be for an icon that is drawn in the field.
  return isShownBy(before) ? undefined : { isShownBy, mayBeInvisible: Boolean(before.keyboard) };
}

/** The tap before typing is only for the focus, so it has nothing left to do in a field that has it. */
export function effectOfFocusing(at: Position, before: Hierarchy, snapshot: Snapshot): Effect | undefined {
  const isReady = before.keyboard && fieldAt(before, project(at, snapshot.facts.screen))?.focused;
  return isReady ? { isShownBy: () => true, mayBeInvisible: true } : effectOfTap(at, before, snapshot);
}

export function effectOfTyping(
  text: string,
  replace: boolean | undefined,
  before: Hierarchy,
): Effect | undefined {
  const was = focusedField(before);
  if (!was) return undefined;
  return {
    isShownBy(after) {
      const field = focusedField(after);
      if (!field) return false;
      // A password's value is hidden, so only its length tells.
      if (field.text === null)
        return field.length !== was.length && field.length === (replace ? 0 : was.length) + text.length;
      return (
        field.text !== was.text && holdsText(field.text, text, { replace, before: was.text ?? undefined })
      );
    },
  };
}

export function effectOfErasing(count: number, before: Hierarchy): Effect | undefined {
  const length = focusedField(before)?.length ?? 0;
  // In an empty field, Delete may remove something else, such as a recipient.
  if (length === 0) return undefined;
  return { isShownBy: (after) => focusedField(after)?.length === Math.max(0, length - count) };
}

/** While the keyboard is up, Back only hides it. */
export function effectOfBack(before: Hierarchy): Effect | undefined {
  return before.keyboard ? { isShownBy: (after) => after.keyboard === null } : undefined;
}
