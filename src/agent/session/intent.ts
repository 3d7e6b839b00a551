import type { FlowPlace } from "../../core/records/flow-records.ts";
import type { Bounds } from "../../core/geometry.ts";
import type { Rationale } from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";
import type { Inspection } from "../approval/inspect.ts";

/** What a flow adds to its action. No command lets a script or a model pass any of it. */
export interface Replaying {
  place: FlowPlace;
  /** The target's bounds in screen pixels. All of them must be unchanged at the moment of the touch. */
  region?: Bounds;
  /** What is known to be under the finger, so that no tree is waited for. */
  control?: Inspection;
  /** The text to type, in place of the action's own. */
  secret?: string;
  /** The secret was recorded in a password field, and may go nowhere else. */
  forPassword?: boolean;
  /** Names a step of a saved flow across its runs. */
  step?: { flowId: string; key: string };
}

export interface Intent {
  /** Needed when the session has several phones. */
  deviceId?: string | undefined;
  observationId: string;
  action: StepAction;
  rationale?: Rationale;
  decideMs?: number;
  replay?: Replaying;
  /** A `finish` then ends only the part that the model was given. */
  isPartOfFlow?: boolean;
}
