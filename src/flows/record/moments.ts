import type { Moment } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";

export const sessionEnd: Moment = { index: Number.MAX_SAFE_INTEGER, part: 0 };

export function isBefore(one: Moment, other: Moment): boolean {
  return (one.index - other.index || one.part - other.part) < 0;
}

/** Every action that was asked for, with those of a sequence one by one. */
export function actionsOf(
  steps: readonly StepRecord[],
): { action: StepAction; at: Moment; step: StepRecord }[] {
  return steps.flatMap((step) =>
    (step.action.action === "sequence" ? step.action.actions : [step.action]).map((action, part) => ({
      action,
      at: { index: step.index, part },
      step,
    })),
  );
}

/** The values that an action puts into a field or a link. */
export function textsEnteredBy(action: StepAction): string[] {
  if (action.action === "type") return action.text.trim() === "" ? [] : [action.text];
  if (action.action === "open_url") return [action.url];
  return action.action === "open_link" ? Object.values(action.params ?? {}) : [];
}
