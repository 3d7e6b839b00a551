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
  return {
    isShownBy: (after) =>
      Boolean(after.keyboard) &&
      flatten(after.roots).some((node) => node.editable && node.focused && isTapped(node)),
    mayBeInvisible: Boolean(before.keyboard),
  };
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
      if (field.text === null) return field.length === (replace ? 0 : was.length) + text.length;
      return (
        field.text !== was.text && holdsText(field.text, text, { replace, before: was.text ?? undefined })
      );
    },
  };
}

export function effectOfErasing(count: number, before: Hierarchy): Effect | undefined {
  const length = focusedField(before)?.length;
  if (length === undefined) return undefined;
  return {
    isShownBy: (after) => focusedField(after)?.length === Math.max(0, length - count),
    mayBeInvisible: length === 0,
  };
}
