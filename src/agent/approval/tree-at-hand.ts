import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { Fault } from "../../core/errors.ts";
import type { Sight } from "../sight.ts";

/** Undefined while the dump runs, and when it failed. */
export function treeAtHand({ tree: { result } }: Sight): Hierarchy | undefined {
  return result instanceof Fault ? undefined : result;
}
