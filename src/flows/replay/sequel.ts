import type { Sight } from "../../agent/sight.ts";
import { focusedField } from "../../android/tree/field.ts";
import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import { fault } from "../../core/errors.ts";
import type { Recording } from "../../core/flow-records.ts";
import { coordinateSpace, project } from "../../core/geometry.ts";
import type { Place } from "../../core/mark.ts";
import { shorten } from "../../core/template.ts";
import { countOf, isCovered, isDisabled, pressedAt, treeIfRead } from "../controls.ts";
import { differs, isRisky } from "./doubt.ts";
import { isPrompt } from "./permissions.ts";
import { isAt, recordedOn, type Sent } from "./sending.ts";
import { StepMismatch, type Turn } from "./turn.ts";
import { treeOf, watchFor } from "./watching.ts";

/** Waits for what should follow an input: what did when it was recorded, or else any effect at all. */
export async function awaitSequel(turn: Turn, sent: Sent): Promise<void> {
  refuseIfDisabled(sent);
  const recordings = recordedOn(sent.before, turn);
  if (recordings.length === 0) return awaitAnyEffect(turn, sent);
  const changedThen = recordings.every(({ changed }) => changed);
  const arrived = await watchFor(turn, turn.patienceMs, async (sight) => {
    if (isPrompt(sight)) return true;
    if (!hasArrived(sight, recordings)) return undefined;
    const worked = changedThen ? showsEffect(turn, sent, sight) : tookFocus(turn, sent, sight);
    return (await worked) || undefined;
  });
  if (arrived) return;

  const now = await turn.performer.look();
  const [expected] = recordings.flatMap(({ leadsTo }) => leadsTo);
  const cause =
    expected && !hasArrived(now, recordings)
      ? fault("replay.otherPage", { actual: nameOf(now.facts), expected: nameOf(expected) })
      : fault("replay.noEffect");
  // A model that set out to finish it might send or pay a second time.
  throw new StepMismatch(cause, isRisky(sent.record) ? undefined : "onward");
}

/** An input that shows nothing may have been lost. The flow goes on, in doubt. */
export async function awaitAnyEffect(turn: Turn, sent: Sent): Promise<void> {
  const { step, performer, patienceMs } = turn;
  if (step.optional || !sent.record.replayed || !shouldShow(sent)) return;
  const limitMs = Math.min(patienceMs, performer.session.record.settings.optionalLimitMs);
  if (await watchFor(turn, limitMs, async (sight) => (await showsEffect(turn, sent, sight)) || undefined))
    return;
  performer.doubts.add({
    step: { ...sent.record.replayed, changedNothing: true },
    isShownBy: (sight) => differs(sent.sight, sight),
  });
}

/** Where the recording left the typed text alone in its field, text that was there before makes another result. */
export function checkField(turn: Turn, { before, sight }: Sent, typed: string): void {
  const { recordings } = turn;
  if (recordings.length === 0 || !recordings.every(({ leftOnlyText }) => leftOnlyText)) return;
  const [was, is] = [before, sight].map((each) => {
    const tree = treeIfRead(each);
    return tree && focusedField(tree);
  });
  // A field that was empty may complete or format the text by itself.
  if (typeof is?.text !== "string" || was?.length === 0 || countOf(is.text) <= countOf(typed)) return;
  throw new StepMismatch(fault("replay.fieldDiffers", { actual: shorten(is.text, 200) }));
}

export function hasArrived({ facts }: Sight, recordings: readonly Recording[]): boolean {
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

async function showsEffect(turn: Turn, sent: Sent, sight: Sight): Promise<boolean> {
  const { verdict, before } = sent;
  if (!shouldShow(sent) || verdict.status === "confirmed" || verdict.changed) return true;
  if (isPrompt(sight) || differs(sent.sight, sight)) return true;
  const [was, is] = [treeIfRead(before), await treeOf(turn, sight)];
  // The focus can move unseen, and a secure screen stays black.
  if (was && is && JSON.stringify(was) !== JSON.stringify(is)) return true;
  const node = is && touchedIn(is, sent);
  return node !== undefined && sent.record.action.action === "tap" && needsNoTap(node);
}

/** A tap that showed nothing when it was recorded may still have been needed, to move the focus. */
async function tookFocus(turn: Turn, sent: Sent, sight: Sight): Promise<boolean> {
  if (sent.verdict.status === "confirmed" || sent.record.action.action !== "tap") return true;
  const tree = sight.state.takesText === false ? undefined : await treeOf(turn, sight);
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
  if (node && isDisabled(tree, node)) throw new StepMismatch(fault("replay.touchedDisabled"));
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
