import { fault } from "../../core/errors.ts";
import type { FlowPlace } from "../../core/flow-records.ts";
import type { StepRecord } from "../../core/records.ts";

/** Below 0 when `a` runs before `b`, and 0 when one lies within the other. */
export function compareCursors(a: readonly number[], b: readonly number[]): number {
  const level = a.findIndex((index, depth) => depth < b.length && index !== b[depth]);
  return level === -1 ? 0 : (a[level] ?? 0) - (b[level] ?? 0);
}

/**
 * Where an interrupted replay goes on from. A step that may have been sent is never sent again: it counts as done
 * but `unconfirmed`, or, if it typed or was consequential, ends the run.
 */
export function resumePoint(
  done: number[] | null,
  steps: readonly StepRecord[],
): { after: number[] | null; unconfirmed?: FlowPlace } {
  const last = steps.findLast(
    ({ replayed, error }) => replayed && !replayed.prepares && error?.executionState !== "not_executed",
  );
  const place = last?.replayed;
  const onlyLooked = ["check", "screenshot", "wait"].includes(last?.action.action ?? "");
  if (!place || onlyLooked || (done && compareCursors(place.cursor, done) <= 0)) return { after: done };
  if (last.verdict?.status !== "confirmed") refuseIfRisky(last);
  return { after: place.cursor, unconfirmed: place };
}

export function refuseIfRisky({ action, clearances, replayed }: StepRecord): void {
  const isRisky =
    ["type", "erase"].includes(action.action) ||
    clearances.some(({ classes, targetChecked }) => classes.length > 0 || !targetChecked);
  if (isRisky) throw fault("replay.unconfirmed", { line: replayed?.line ?? 0, flow: replayed?.flow ?? "" });
}
