import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { focusedField } from "../../android/tree/field.ts";
import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import { createError } from "../../core/messages/errors.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import { coordinateSpace, project } from "../../core/geometry.ts";
import type { Place } from "../../core/records/recorded-input.ts";
import { shorten } from "../../core/messages/template.ts";
import { countOf, isCovered, isDisabled, pressedAt, treeIfRead } from "../controls.ts";
import { differs, isRisky } from "./doubt.ts";
import { isPrompt } from "./permissions.ts";
import { isAt, recordedOn, type Sent } from "./sending.ts";
import { StepMismatch, type StepContext } from "./step-context.ts";
import { treeOf, watchFor } from "./watching.ts";

/** Waits for what should follow an input: what did when it was recorded, or else any effect at all. */
export async function awaitNextPage(context: StepContext, sent: Sent): Promise<void> {
  refuseIfDisabled(sent);
  const recordings = recordedOn(sent.before, context);
  if (recordings.length === 0) return awaitAnyEffect(context, sent);
  const changedThen = recordings.every(({ changed }) => changed);
  const arrived = await watchFor(context, context.patienceMs, async (snapshot) => {
    if (isPrompt(snapshot)) return true;
    if (!hasArrived(snapshot, recordings)) return undefined;
    const worked = changedThen ? showsEffect(context, sent, snapshot) : tookFocus(context, sent, snapshot);
    return (await worked) || undefined;
  });
  if (arrived) return;

  const now = await context.driver.look();
  const [expected] = recordings.flatMap(({ leadsTo }) => leadsTo);
  const cause =
    expected && !hasArrived(now, recordings)
      ? createError("replay.otherPage", { actual: nameOf(now.facts), expected: nameOf(expected) })
      : createError("replay.noEffect");
  // A model that set out to finish it might send or pay a second time.
  throw new StepMismatch(cause, isRisky(sent.record) ? undefined : "onward");
}

/** An input that shows nothing may have been lost. The flow goes on, in doubt. */
export async function awaitAnyEffect(context: StepContext, sent: Sent): Promise<void> {
  const { step, driver, patienceMs } = context;
  if (step.optional || !sent.record.replayed || !shouldShow(sent)) return;
  const limitMs = Math.min(patienceMs, driver.session.record.settings.optionalLimitMs);
  if (
    await watchFor(
      context,
      limitMs,
      async (snapshot) => (await showsEffect(context, sent, snapshot)) || undefined,
    )
  )
    return;
  driver.doubts.add({
    step: { ...sent.record.replayed, changedNothing: true },
    isShownBy: (snapshot) => differs(sent.snapshot, snapshot),
  });
}

/** Where the recording left the typed text alone in its field, text that was there before makes another result. */
export function checkField(context: StepContext, { before, snapshot }: Sent, typed: string): void {
  const { recordings } = context;
  if (recordings.length === 0 || !recordings.every(({ leftOnlyText }) => leftOnlyText)) return;
  const [was, is] = [before, snapshot].map((each) => {
    const tree = treeIfRead(each);
    return tree && focusedField(tree);
  });
  // A field that was empty may complete or format the text by itself.
  if (typeof is?.text !== "string" || was?.length === 0 || countOf(is.text) <= countOf(typed)) return;
  throw new StepMismatch(createError("replay.fieldDiffers", { actual: shorten(is.text, 200) }));
}

export function hasArrived({ facts }: Snapshot, recordings: readonly Recording[]): boolean {
  const isKnown = facts.package !== null;
  return (
    !isKnown ||
    recordings.some(({ leadsTo }) => leadsTo.length === 0 || leadsTo.some((place) => isAt(facts, place)))
  );
}

/** A list at its end, Home on the home screen and most other keys rightly change nothing. */
function shouldShow({ record: { action, clearances }, verdict }: Sent): boolean {
  if (action.action === "key") return action.key === "enter" || action.key === "back";
  if (action.action === "swipe") return clearances.some(({ classes }) => classes.length > 0);
  if (action.action === "type")
    return action.text !== "" && verdict.messageKey === "verdict.textUnchecked" && verdict.changed === false;
  return ["tap", "double_tap", "long_press"].includes(action.action);
}

async function showsEffect(context: StepContext, sent: Sent, snapshot: Snapshot): Promise<boolean> {
  const { verdict, before } = sent;
  if (!shouldShow(sent) || verdict.status === "confirmed" || verdict.changed) return true;
  if (isPrompt(snapshot) || differs(sent.snapshot, snapshot)) return true;
  const [was, is] = [treeIfRead(before), await treeOf(context, snapshot)];
  // The focus can move unseen, and a secure screen stays black.
  if (was && is && JSON.stringify(was) !== JSON.stringify(is)) return true;
  const node = is && touchedIn(is, sent);
  return node !== undefined && sent.record.action.action === "tap" && needsNoTap(node);
}

/** A tap that showed nothing when it was recorded may still have been needed, to move the focus. */
async function tookFocus(context: StepContext, sent: Sent, snapshot: Snapshot): Promise<boolean> {
  if (sent.verdict.status === "confirmed" || sent.record.action.action !== "tap") return true;
  const tree = snapshot.state.takesText === false ? undefined : await treeOf(context, snapshot);
  const node = tree && touchedIn(tree, sent);
  return !node?.editable || node.focused;
}

/** The field has the focus, or the tab or the radio button is the chosen one. */
function needsNoTap({ editable, focused, selected, checked, className }: TreeNode): boolean {
  return editable ? focused : selected || (checked && className.endsWith("RadioButton"));
}

/** For a target that was not found in the tree, which was read only to clear the touch. */
function refuseIfDisabled(sent: Sent): void {
  const { foundBy } = sent.record.replayed ?? {};
  const tree = foundBy === "point" || foundBy === "picture" ? treeIfRead(sent.before) : undefined;
  const node = tree && touchedIn(tree, sent);
  if (node && isDisabled(tree, node)) throw new StepMismatch(createError("replay.touchedDisabled"));
}

function touchedIn(tree: Hierarchy, { record: { touches }, before }: Sent): TreeNode | undefined {
  const [at] = touches;
  if (!at) return undefined;
  const point = project({ ...at, within: coordinateSpace }, before.facts.screen);
  return isCovered(point, before) ? undefined : pressedAt(tree, point);
}

function nameOf({ package: app, activity }: Place): string {
  return activity ?? app ?? "?";
}
