import { isSameTree } from "../../android/tree/compare.ts";
import { focusedField } from "../../android/tree/field.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import type { PhoneState } from "../../phone/phone.ts";
import { isBlack } from "../../vision/blank.ts";
import { changedRegions } from "../../vision/difference.ts";
import type { Snapshot } from "./snapshot.ts";

/** Whether the newest frame still shows the snapshot's screen, apart from what moved by itself. */
export function isCurrent({ phone, frame, ambient }: Snapshot): boolean {
  return (
    !phone.connection.aborted && changedRegions(frame.grid, phone.screen.latest.grid, ambient).length === 0
  );
}

/**
 * Whether the video gives no reason to doubt the snapshot. A secure screen stays black whatever happens on it, and a half
 * turn shows only as a restart of the encoder.
 */
export function looksUnchanged(snapshot: Snapshot): boolean {
  const { phone, frame } = snapshot;
  return phone.screen.restartedAt <= frame.shownAt && isCurrent(snapshot) && !isBlack(frame.grid);
}

/**
 * Whether a fresh tree proves that nothing has changed. The video alone cannot, because a frozen stream and a screen that
 * is off send no frame.
 */
export function provesUnchanged(tree: Hierarchy | undefined, snapshot: Snapshot): boolean {
  const earlier = snapshot.tree.hierarchy;
  if (!tree || !earlier || !isSameTree(tree, earlier) || !looksUnchanged(snapshot)) return false;
  // On a canvas, only the keyboard knows which field has the focus.
  const { keyboardShown, takesText } = snapshot.state;
  return focusedField(tree) !== null || (!keyboardShown && !takesText && !tree.keyboard);
}

export interface Reading {
  state: PhoneState;
  /** Undefined where it is not quick to read. */
  tree: Hierarchy | undefined;
}

/** How the phone is now. With `mayReuseState`, an unchanged screen needs no `dumpsys`. */
export async function reread(
  snapshot: Snapshot,
  mayReuseState: boolean,
  signal: AbortSignal,
): Promise<Reading> {
  const { phone } = snapshot;
  const peeking = phone.tree.peek(signal);
  if (mayReuseState && phone.tree.isQuick && looksUnchanged(snapshot)) {
    const tree = await peeking;
    if (provesUnchanged(tree, snapshot)) return { state: snapshot.state, tree };
  }
  const [state, tree] = await Promise.all([phone.readState(signal), peeking, phone.screen.refresh(signal)]);
  return { state, tree };
}
