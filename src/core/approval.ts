import type { AllowanceScope } from "./allowance.ts";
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
  /** A script switched the tree off. That must gain it nothing, so only the person clears an unknown target. */
  treeOffByScript?: boolean;
}

/** Why Tapline cannot tell what an input would do. */
export const unknownCauses = [
  "no_tree",
  "no_words",
  "language",
  "stakes",
  "keyboard",
  "swipe",
  "double_tap",
] as const;
export type UnknownCause = (typeof unknownCauses)[number];

/** What an input may send off the phone, as far as the screen and the earlier steps tell. */
export interface Outgoing {
  text: string | null;
  recipient: string | null;
  amount: string | null;
  /** A web address, whole. */
  url: string | null;
}

export type ApprovalReason =
  /** The control, the link or the declared effect has a class. */
  | "consequential"
  | "denied_before"
  /** It leads to a web host that nobody named. */
  | "new_host"
  /** It would submit text that did not read back as it was typed. */
  | "unread_text"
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

export const secondLookResults = ["harmless", "consequential", "unsure"] as const;
export type SecondLookResult = (typeof secondLookResults)[number];

export type ApprovalAnswer = "approved" | "denied" | "unanswered";

/** How one input of a step was cleared. */
export interface Clearance {
  classes: EffectClass[];
  /** False when the tree did not tell what it would do. */
  targetChecked: boolean;
  /** The control that it was to press, where the tree or a link named one. */
  label: string | null;
  bounds: Bounds | null;
  /** `granted`: the person allowed it beforehand. Null when there was nothing to ask. */
  answer: ApprovalAnswer | "granted" | null;
  /** It was granted by a lasting allowance, and not by a class that was ticked. */
  byAllowance?: boolean;
  /** What a model made of an unknown target. */
  secondLook?: SecondLookResult;
}
