import type { Rationale } from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";
import type { Replaying } from "../actions/planned-input.ts";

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
