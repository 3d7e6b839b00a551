import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { CodedError } from "../../core/messages/errors.ts";
import type { Snapshot } from "./snapshot.ts";

/** Undefined while the dump runs, and when it failed. */
export function readyTree({ tree: { result } }: Snapshot): Hierarchy | undefined {
  return result instanceof CodedError ? undefined : result;
}
