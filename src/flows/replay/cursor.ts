import type { FlowPlace } from "../../core/flow-records.ts";
import type { StepRecord } from "../../core/records.ts";
import { inDoubt, isRisky, sawItsTarget } from "./doubt.ts";

/** Below 0 when `a` runs before `b`, and 0 when one lies within the other. */
function compareCursors(a: readonly number[], b: readonly number[]): number {
  const level = a.findIndex((index, depth) => depth < b.length && index !== b[depth]);
  return level === -1 ? 0 : (a[level] ?? 0) - (b[level] ?? 0);
}

/** Whether a resumed run had got past this cursor, or into it. */
export function progressAt(cursor: number[], resumeAfter: number[] | null): "ahead" | "within" | "past" {
  const order = resumeAfter ? compareCursors(cursor, resumeAfter) : 1;
  if (order !== 0) return order > 0 ? "ahead" : "past";
  return cursor.length < (resumeAfter?.length ?? 0) ? "within" : "past";
}

/**
 * Where an interrupted replay goes on from. A step that may have been sent is never sent again: it counts as done
 * but `unconfirmed`, or, if it typed or was consequential, ends the run.
 */
export function resumePoint(
  done: number[] | null,
  steps: readonly StepRecord[],
): { after: number[] | null; unconfirmed?: FlowPlace } {
  const isOpen = ({ cursor }: FlowPlace): boolean => !done || compareCursors(cursor, done) > 0;
  const sent = steps.filter(({ error }) => error?.executionState !== "not_executed");
  const inRepair = stepInRepair(sent);
  if (inRepair && isOpen(inRepair)) throw inDoubt(inRepair);

  const last = sent.findLast(({ replayed }) => replayed && !replayed.prepares);
  const place = last?.replayed;
  const onlyLooked = ["check", "screenshot", "wait"].includes(last?.action.action ?? "");
  const isNew = place && !onlyLooked && isOpen(place);
  if (isNew && last.verdict?.status !== "confirmed" && isRisky(last)) throw inDoubt(place);
  // Whoever resumes a hand-over says that it is done.
  const unconfirmed = isNew && last.action.action !== "request_help" ? place : lostInput(sent);
  return { after: isNew ? place.cursor : done, ...(unconfirmed && { unconfirmed }) };
}

/** The last step that was given to a model, if the model then sent anything. */
function stepInRepair(sent: readonly StepRecord[]): FlowPlace | undefined {
  const at = sent.findLastIndex(({ replayed }) => replayed);
  const hasActed = sent.slice(at + 1).some(({ clearances }) => clearances.length > 0);
  return hasActed && sent[at]?.verdict?.messageKey === "verdict.mismatch" ? sent[at].replayed : undefined;
}

/** An input whose outcome was lost earlier, with no target found since. */
function lostInput(sent: readonly StepRecord[]): FlowPlace | undefined {
  const reassuredAt = sent.findLastIndex(
    (step) => sawItsTarget(step) || step.verdict?.messageKey === "verdict.backToFlow",
  );
  return sent
    .slice(reassuredAt + 1)
    .findLast(({ replayed, verdict }) => replayed && !replayed.prepares && !verdict)?.replayed;
}
