import type { Allowance, AllowanceScope } from "../../core/records/allowance.ts";
import {
  grantableClasses,
  type ApprovalPolicy,
  type ApprovalReason,
  type EffectClass,
} from "../../core/records/approval.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";
import { isPaymentApp } from "../risk/apps.ts";
import type { PlannedInput, Inspection, Replaying } from "../actions/planned-input.ts";
import type { PreparedAction } from "../actions/prepared-action.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { isConfirmation } from "../risk/control.ts";
import { offersFor } from "./allowances.ts";
import type { Denial } from "./denials.ts";
import type { Draft } from "./drafts.ts";
import type { Opinion } from "./second-looks.ts";

/** The effect classes that send typed text off the phone. */
const submitting: readonly EffectClass[] = ["send", "publish", "pay"];

/** One input of an action. */
export interface PendingInput {
  action: StepAction;
  prepared: PreparedAction;
  snapshot: Snapshot;
  /** What the planner says that the action does. */
  effect: string | undefined;
  replay: Replaying | undefined;
  /** It is its action's first input. */
  isFirst: boolean;
  /** It is the input that the declared effect is taken to mean. */
  isLast: boolean;
}

/** What the approval check found out about an input. */
export interface Findings {
  inspection: Inspection;
  classes: EffectClass[];
  draft: Draft | undefined;
  denial: Denial | undefined;
  /** A web address with hosts that the user did not mention. */
  address: { url: string; hosts: string[] } | undefined;
  allowance?: Allowance | undefined;
  opinion?: Opinion;
}

/** Returns undefined when the input needs no approval. */
export function reasonToAsk(
  { prepared, snapshot, isFirst }: PendingInput,
  findings: Findings,
  { policy, settings }: SessionRecord,
): ApprovalReason | undefined {
  const { inspection, classes, draft, denial, address, allowance, opinion } = findings;
  const allowed = allowance?.kind === "control" ? allowance.classes : [];
  if (
    !areGranted(
      classes.filter((name) => !allowed.includes(name)),
      policy,
    )
  )
    return "consequential";
  if (address) return "new_host";
  if (denial) return "denied_before";

  if (!inspection.checked && !allowance) {
    if (isPaymentApp(snapshot.facts.package ?? "")) return "payment_app";
    // Text on the screen can mislead the second-look model just as it can mislead the planner.
    if (maySend(draft, prepared.input) && !opinion?.length) return "after_typing";
    // That model also cannot see the page on which the second touch of a double tap may land.
    const isCleared = opinion && inspection.unknown !== "double_tap";
    if (!isCleared && settings.uncheckedTargets === "ask") return "unchecked";
  }
  if (submitsUnreadText(prepared.input, findings)) return "unread_text";
  return policy.everyStep && isFirst ? "every_step" : undefined;
}

export function submitsUnreadText(input: PlannedInput | undefined, findings: Findings): boolean {
  const { draft, classes, inspection, allowance } = findings;
  if (!draft || draft.readBack === "matches") return false;
  const isTouch = input?.kind === "touch";
  const isSubmit = input?.kind === "activate" || (isTouch && submits(classes));
  // Text that is known to be wrong is not saved or carried to the next page either.
  if (draft.readBack === "differs")
    return isSubmit || (isTouch && (!inspection.checked || isConfirmation(inspection.label ?? "")));
  return isSubmit && draft.typed !== "" && !isForOneControl(allowance);
}

export function areGranted(classes: readonly EffectClass[], { allowed }: ApprovalPolicy): boolean {
  return classes.every((name) => allowed.includes(name) && grantableClasses.some((each) => each === name));
}

export function submits(classes: readonly EffectClass[]): boolean {
  return classes.some((name) => submitting.includes(name));
}

export function maySend(draft: Draft | undefined, input: PlannedInput | undefined): boolean {
  return draft !== undefined && !isSearch(draft) && input?.kind !== "text";
}

/** Text in an address bar is checked separately, as an address. */
function isSearch({ field, fieldId }: Draft): boolean {
  return field === "search" || (field === "address" && fieldId !== null);
}

function isForOneControl(allowance: Allowance | undefined): boolean {
  return allowance?.kind === "control" || allowance?.kind === "step";
}

/** Offers only the allowances that would have avoided this question. */
export function offersOf(
  { prepared: { input }, snapshot, replay }: PendingInput,
  { inspection, classes, address, draft, opinion }: Findings,
  reason: ApprovalReason,
): AllowanceScope[] {
  // A scheme stands in place of the host where the address could reach any.
  if (address)
    return address.hosts.some((host) => host.endsWith(":")) ? [] : [{ kind: "host", hosts: address.hosts }];
  if (!input || inspection.checked || reason === "every_step") return [];
  return offersFor({ input, inspection, snapshot }, classes, replay).filter(
    // A step allowance grants no effect class, so it must not override a second look that found one.
    ({ kind }) => !(kind === "app" && maySend(draft, input)) && !(kind === "step" && opinion?.length),
  );
}
