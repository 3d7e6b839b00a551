import type { Action } from "../core/actions.ts";
import type { Rationale, StepRecord } from "../core/records.ts";
import type { Sight } from "./sight.ts";

/** Gives the next action for an observation. */
export type Planner = (
  sight: Sight,
  earlierSteps: readonly StepRecord[],
  signal: AbortSignal,
) => Promise<{ action: Action; rationale: Rationale }>;
