import type { Allowance, AllowanceScope } from "../../core/records/allowance.ts";
import { grantableClasses, type EffectClass, type UnknownCause } from "../../core/records/approval.ts";
import type { Replaying } from "../actions/planned-input.ts";
import { isPaymentApp } from "../risk/apps.ts";
import { isSameControl, signatureOf, type UnknownTarget } from "./signature.ts";

/** The causes that mean that a control has no readable name. The other causes are about the gesture. */
const unnamed: readonly (UnknownCause | undefined)[] = ["no_tree", "no_words", "language"];

/** Finds the user's allowance for this exact control, or for this step of a flow. */
export function allowanceForControl(
  allowances: readonly Allowance[],
  target: UnknownTarget,
  replay: Replaying | undefined,
): Allowance | undefined {
  return allowances.findLast((allowance) => {
    if (allowance.kind === "control") return isSameControl(allowance.control, target);
    if (allowance.kind !== "step") return false;
    if (allowance.flowId !== replay?.step?.flowId || allowance.key !== replay.step.key) return false;
    // The step's own selector chooses the row that it swipes, and a parameter may choose another each time.
    const { label, unknown } = target.inspection;
    const isChosen = !unnamed.includes(unknown) && replay.place.foundBy === "tree";
    return isSameControl(isChosen ? { ...allowance.control, label } : allowance.control, target);
  });
}

export function allowanceForApp(
  allowances: readonly Allowance[],
  target: UnknownTarget,
): Allowance | undefined {
  const app = appToAllow(target);
  return allowances.findLast((allowance) => allowance.kind === "app" && allowance.package === app);
}

/**
 * The allowances that the user may grant for this target. Payments and account security always need approval.
 */
export function offersFor(
  target: UnknownTarget,
  classes: EffectClass[],
  replay: Replaying | undefined,
): AllowanceScope[] {
  const control = signatureOf(target);
  if (!control || !classes.every((name) => grantableClasses.some((each) => each === name))) return [];
  const offers: AllowanceScope[] = [{ kind: "control", control, classes }];
  const app = appToAllow(target);
  if (app !== undefined && classes.length === 0) offers.push({ kind: "app", package: app });
  if (replay?.step)
    offers.push({ kind: "step", control, ...replay.step, flow: replay.place.flow, line: replay.place.line });
  return offers;
}

function appToAllow({ inspection, snapshot }: UnknownTarget): string | undefined {
  const app = snapshot.facts.package;
  return app !== null && unnamed.includes(inspection.unknown) && !isPaymentApp(app) ? app : undefined;
}
