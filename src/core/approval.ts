import type { Bounds, Point, Size } from "./geometry.ts";
import type { StepAction } from "./step-action.ts";

/** What a consequential action does. `like` includes following; `pay` includes buying and transferring. */
export const effectClasses = [
  "send",
  "publish",
  "like",
  "delete",
  "pay",
  "call",
  "install",
  "settings",
  "security",
] as const;
export type EffectClass = (typeof effectClasses)[number];

/** The classes that the person can allow for a whole task. Money and account security always ask. */
export const grantableClasses = effectClasses.filter((name) => name !== "pay" && name !== "security");

/** The permission dialogs that the person can let a flow answer. */
export const permissionKinds = [
  "location",
  "notifications",
  "camera",
  "microphone",
  "media",
  "contacts",
  "calendar",
  "nearby",
] as const;
export type PermissionKind = (typeof permissionKinds)[number];

/** Chosen by the person at Start, or saved with a flow. */
export interface ApprovalPolicy {
  allowed: EffectClass[];
  everyStep: boolean;
  /** Only a flow has these. */
  permissions?: PermissionKind[];
}

export type ApprovalReason =
  /** The control, the link or the declared effect has a class. */
  | "consequential"
  | "denied_before"
  /** These three apply only to a target that could not be checked. */
  | "after_typing"
  | "payment_app"
  | "unchecked"
  | "every_step";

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
  /** The control's own words, from the UI tree. Null when the target was not checked. */
  label: string | null;
  package: string | null;
  classes: EffectClass[];
  reason: ApprovalReason;
  expiresAt: number;
}

export type ApprovalAnswer = "approved" | "denied" | "unanswered";

/** How one input of a step was cleared. */
export interface Clearance {
  classes: EffectClass[];
  /** False when no tree told what was under the finger. */
  targetChecked: boolean;
  /** The control that it was to press, where the tree or a link named one. */
  label: string | null;
  bounds: Bounds | null;
  /** `granted`: its classes were ticked at Start. Null when there was nothing to ask. */
  answer: ApprovalAnswer | "granted" | null;
}
