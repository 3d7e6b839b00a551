import type { FlowPlace, FlowRun } from "../../core/records/flow-records.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { inDoubt, isRisky, onlyLeads, type Doubt } from "./doubt.ts";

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
  { done, unconfirmed }: Pick<FlowRun, "done" | "unconfirmed">,
  steps: readonly StepRecord[],
): { after: number[] | null; doubts: Doubt[] } {
  const isOpen = ({ cursor }: FlowPlace): boolean => !done || compareCursors(cursor, done) > 0;
  const sent = steps.filter(({ error }) => error?.executionState !== "not_executed");
  const inRepair = stepInRepair(sent);
  if (inRepair && isOpen(inRepair)) throw inDoubt(inRepair);

  const last = sent.findLast(({ replayed }) => replayed && !replayed.prepares);
  const place = last?.replayed;
  const onlyLooked = ["check", "screenshot", "wait"].includes(last?.action.action ?? "");
  const isNew = place && !onlyLooked && isOpen(place);
  if (isNew && last.verdict?.status !== "confirmed" && isRisky(last)) throw inDoubt(place);
  const earlier =
    unconfirmed === undefined ? lostInput(sent.filter((step) => !isNew || step !== last)) : unconfirmed;
  // The screen from before it is not known any more, so only the flow's own check can confirm it.
  const doubts: Doubt[] = earlier ? [{ step: earlier, isShownBy: () => false }] : [];
  // Whoever resumes a hand-over says that it is done.
  if (isNew && last.action.action !== "request_help") {
    const isLikely = last.verdict?.status === "confirmed" || onlyLeads(last);
    doubts.push({
      step: place,
      isShownBy: ({ facts }) => isLikely || facts.activity !== last.before.activity,
    });
  }
  return { after: isNew ? place.cursor : done, doubts };
}

/** The last step that was given to a model, if the model then sent anything. */
function stepInRepair(sent: readonly StepRecord[]): FlowPlace | undefined {
  const at = sent.findLastIndex(({ replayed }) => replayed);
  const hasActed = sent.slice(at + 1).some(({ clearances }) => clearances.length > 0);
  return hasActed && sent[at]?.verdict?.messageKey === "verdict.mismatch" ? sent[at].replayed : undefined;
}

/** For a session that has not stored its doubt: an input whose outcome was lost, with no check since. */
function lostInput(sent: readonly StepRecord[]): FlowPlace | undefined {
  const checkedAt = sent.findLastIndex(
    ({ action, verdict }) =>
      (action.action === "check" && verdict?.status === "confirmed") ||
      verdict?.messageKey === "verdict.backToFlow",
  );
  return sent.slice(checkedAt + 1).find(({ replayed, verdict }) => replayed && !replayed.prepares && !verdict)
    ?.replayed;
}
