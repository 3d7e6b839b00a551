import { isSameTree } from "../../android/tree/compare.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { createError } from "../../core/messages/errors.ts";
import type { Inspection } from "../actions/planned-input.ts";
import type { PendingInput } from "./decision.ts";
import { inspect } from "./inspect.ts";

/**
 * Throws unless the input means on this fresh tree what it meant when it was assessed. The pixels cannot show that on a
 * secure screen, under a transparent layer, or before the video has caught up.
 */
export async function checkSameRisk(
  { prepared, snapshot, replay }: PendingInput,
  before: Inspection,
  tree: Hierarchy,
): Promise<void> {
  const earlier = snapshot.tree.hierarchy;
  if (earlier && isSameTree(earlier, tree)) return;
  const context = { readTree: () => Promise.resolve(tree), recorded: replay?.control };
  // It throws if the input is now the person's to make. The next observation leads to that hand-over.
  const now = await inspect(prepared.input, snapshot, context).catch(() => undefined);
  const isSame =
    now?.classes.every((name) => before.classes.includes(name)) &&
    (!before.checked || (now.checked && nameOf(now) === nameOf(before)));
  if (!isSame) throw createError("guard.targetChanged");
}

/** A count or a timer may run on in a harmless control. An amount may not. */
function nameOf({ label, classes }: Inspection): string | undefined {
  return classes.length > 0 ? (label ?? undefined) : label?.replace(/\d+/g, "0");
}
