import type { Fault } from "../../core/errors.ts";
import { fault } from "../../core/faults.ts";
import type { FlowPlace } from "../../core/flow-records.ts";
import type { StepRecord } from "../../core/records.ts";
import type { Turn } from "./turn.ts";

export function inDoubt({ line, flow }: FlowPlace): Fault {
  return fault("replay.unconfirmed", { line, flow });
}

/** Whether it would do harm to do the step twice, or to go on without it. */
export function isRisky({ action, clearances }: StepRecord): boolean {
  return (
    ["type", "erase"].includes(action.action) ||
    clearances.some(({ classes, targetChecked }) => classes.length > 0 || !targetChecked)
  );
}

/** It shows that the phone is where the flow expects, whatever became of an earlier input. */
export function sawItsTarget({ replayed, action, verdict }: StepRecord): boolean {
  const looked = action.action === "check" || (replayed?.foundBy ?? "point") !== "point";
  return looked && verdict?.status === "confirmed";
}

/** It types or presses without a look at what it hits, so it relies on every step before it. */
export function actsBlindly({ step, recordings }: Turn): boolean {
  if (step.command === "pressKey") return step.key !== "back" && step.key !== "home";
  if (step.command === "tapOn" || step.command === "doubleTapOn" || step.command === "longPressOn")
    return !step.selector && !recordings.some(({ target }) => target?.patch);
  return step.command === "inputText" || step.command === "eraseText";
}
