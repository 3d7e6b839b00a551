import type { Point, Size } from "../geometry.ts";
import type { StepAction } from "../step-action.ts";
import type { AllowanceScope } from "./allowance.ts";
import type { ApprovalReason, EffectClass, Outgoing, SecondLookResult, UnknownCause } from "./approval.ts";

export interface ApprovalRequest {
  approvalId: string;
  sessionId: string;
  deviceId: string;
  /** The screenshot to show. */
  observationId: string;
  screen: Size;
  action: StepAction;
  /** In action coordinates. */
  touches: Point[];
  /** The control's own words, from the UI tree. Null when it gave none. */
  label: string | null;
  unknown: UnknownCause | null;
  /** What a model made of an unknown target, if one was asked. */
  secondLook: SecondLookResult | null;
  outgoing: Outgoing;
  /** It may submit text that read back wrong, or could not be read back. */
  isTextUnread: boolean;
  /** What the person can allow for good with their approval. */
  offers: AllowanceScope[];
  package: string | null;
  classes: EffectClass[];
  reason: ApprovalReason;
  expiresAt: number;
}
