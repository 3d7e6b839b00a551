import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { Unconfirmed } from "../../core/records/flow-records.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { changedRegions } from "../../vision/difference.ts";

export interface Doubt {
  step: Unconfirmed;
  /** Whether a screen shows that the input had an effect. */
  isShownBy: (snapshot: Snapshot) => boolean;
}

/** The inputs that may have been lost. A run that ends with one has not completed. */
export class Doubts {
  #open: Doubt[] = [];

  get first(): Unconfirmed | null {
    return this.#open[0]?.step ?? null;
  }

  add(doubt: Doubt): void {
    this.#open.push(doubt);
  }

  /** A later step has found its target here. On the screen as it was before an input, that says nothing of it. */
  noteTarget(snapshot: Snapshot): void {
    this.#open = this.#open.filter(({ isShownBy }) => !isShownBy(snapshot));
  }

  /** Another input is sent on this screen, so a change from now on may be that one's doing. */
  noteInput(snapshot: Snapshot): void {
    for (const doubt of this.#open) {
      const wasShown = doubt.isShownBy(snapshot);
      doubt.isShownBy = () => wasShown;
    }
  }

  /** The flow's own check has passed, or the model has looked and finished. */
  clear(): void {
    this.#open = [];
  }
}

export function inDoubt({ line, flow, changedNothing }: Unconfirmed): CodedError {
  return createError(changedNothing ? "replay.effectUnseen" : "replay.unconfirmed", { line, flow });
}

/** Whether it would do harm to do the step twice, or to go on without it. */
export function isRisky({ action, clearances }: StepRecord): boolean {
  return (
    ["type", "erase"].includes(action.action) ||
    clearances.some(({ classes, targetChecked }) => classes.length > 0 || !targetChecked)
  );
}

/** It only leads somewhere, so a target that is found afterwards is all that it was for. */
export function onlyLeads({ action }: StepRecord): boolean {
  return !["tap", "double_tap", "long_press", "swipe", "key"].includes(action.action);
}

/** Video and screenshots do not compare, and so show no difference. */
export function differs(earlier: Snapshot, { facts, frame: { grid } }: Snapshot): boolean {
  const [was, is] = [earlier.facts.activity, facts.activity];
  if (was !== null && is !== null && was !== is) return true;
  const before = earlier.frame.grid;
  return before.origin === grid.origin && changedRegions(before, grid, earlier.ambient).length > 0;
}
