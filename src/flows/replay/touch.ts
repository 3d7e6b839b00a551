import type { Replaying } from "../../agent/actions/planned-input.ts";
import { coveredOn, type Snapshot } from "../../agent/observe/snapshot.ts";
import { uncoveredPart } from "../../android/tree/bounds.ts";
import { listElements } from "../../android/tree/elements.ts";
import { switchStateAt } from "../../android/tree/switch.ts";
import type { ActionOf } from "../../core/actions.ts";
import { createError } from "../../core/messages/errors.ts";
import type { FlowPoint, Selector, StepOf } from "../../core/flow.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import {
  centreOf,
  contains,
  coordinateSpace,
  project,
  type Bounds,
  type Point,
} from "../../core/geometry.ts";
import { note } from "../../core/messages/notes.ts";
import { shorten } from "../../core/messages/template.ts";
import { isCovered } from "../controls.ts";
import { keyOf } from "../recordings.ts";
import { clip } from "../selector.ts";
import { findPicture, findTarget, type InTree } from "./find.ts";
import { asAnswer, handOverPrompt, isPrompt, mayAnswer } from "./permissions.ts";
import { Locator } from "./locator.ts";
import { send, withRecordedEffect } from "./send.ts";
import { awaitNextPage } from "./next-page.ts";
import { bind, StepMismatch, replaying, type StepContext } from "./step-context.ts";
import { observePastPrompts, waitFor } from "./wait.ts";

export type Touch = StepOf<"tapOn" | "doubleTapOn" | "longPressOn">;

interface TouchTarget {
  snapshot: Snapshot;
  at: Point;
  replay: Replaying;
  inTree?: InTree;
}

/** Finds the step's target, sends the gesture that `gestureAt` gives for it, and waits for its effect. */
export async function touch(
  context: StepContext<Touch>,
  gestureAt: (at: Point) => ActionOf<"tap" | "double_tap" | "long_press">,
): Promise<void> {
  const { step, driver } = context;
  const { touched } = context.runner;
  const key = keyOf(step) + (step.selector ? bind(context, step.selector).description : "");
  const sent = await send(context, async () => {
    const { snapshot, at, replay, inTree } = await (step.selector
      ? elementTarget(context, step.selector, step.point)
      : pointTarget(context));
    const action = gestureAt(at);
    if (inTree && isPrompt(snapshot)) {
      if (mayAnswer(context, inTree.tree))
        return { snapshot, action, replay: { ...replay, control: asAnswer(inTree.node) } };
      handOverPrompt(context);
      return undefined;
    }
    if (inTree && action.action === "tap" && !touched.has(key) && isAlreadySet(context, inTree)) {
      await driver.report(snapshot, action, replay, "confirmed", note("verdict.alreadySet"));
      return undefined;
    }
    return withRecordedEffect(context, { snapshot, action, replay });
  });
  const isFirst = !touched.has(key);
  touched.add(key);
  if (!sent || step.selector?.enabled === false) return;
  await awaitNextPage(context, sent);
  if (isFirst && step.selector) await awaitSwitch(context, step.selector);
}

/** A switch can show a ripple without turning, or turn and spring back. */
async function awaitSwitch(context: StepContext, selector: Selector): Promise<void> {
  const wanted = context.recordings[0]?.switchedTo;
  if (wanted === undefined || context.recordings.length > 1) return;
  const locator = new Locator(context, selector);
  const isSet = await waitFor(context, context.timeoutMs, async (snapshot) => {
    const { tree, node } = await locator.find(snapshot);
    const state = tree && node && switchStateAt(tree, centreOf(node.bounds), snapshot.facts.screen);
    return state === wanted || undefined;
  });
  if (!isSet)
    throw new StepMismatch(
      createError("replay.switchDiffers", { target: bind(context, selector).description }),
    );
}

export async function elementTarget(
  context: StepContext,
  selector: Selector,
  within: FlowPoint | undefined,
): Promise<TouchTarget> {
  const found = await findTarget(context, selector);
  const shown =
    found.by === "pixels"
      ? found.target.control.label
      : found.node.hint || found.node.description || (found.node.editable ? "" : found.node.text);
  const label =
    selector.text === undefined && shown ? shorten(shown, 80) : bind(context, selector).description;
  const { snapshot } = found;
  const replay = replaying(context, { label, foundBy: found.by });
  if (found.by === "pixels") {
    const { at, control } = found.target;
    const { width } = snapshot.facts.screen;
    const [, top = 0, , bottom = 0] = control.bounds ?? [];
    const known = { ...control, classes: found.recording.classes, checked: true };
    return { snapshot, at, replay: { ...replay, region: [0, top, width, bottom], control: known } };
  }
  const { bounds } = found.node;
  const free = clip(uncoveredPart(bounds, coveredOn(snapshot)) ?? bounds, snapshot.facts.screen);
  const at = within ? pointOn(snapshot, within, bounds) : inActionSpace(snapshot, centreOf(free));
  if (isCovered(project({ ...at, within: coordinateSpace }, snapshot.facts.screen), snapshot))
    throw new StepMismatch(createError("replay.underKeyboard", { target: label }), "replace");
  return { snapshot, at, replay: { ...replay, region: bounds }, inTree: found };
}

async function pointTarget(context: StepContext<Touch>): Promise<TouchTarget> {
  const pictured = await findPicture(context);
  if (pictured) return { ...pictured, replay: replaying(context, { foundBy: "picture" }) };
  const snapshot = await observePastPrompts(context);
  const at = pointOn(snapshot, context.step.point ?? { x: 50, y: 50, unit: "percent" });
  return { snapshot, at, replay: replaying(context, { foundBy: "point" }) };
}

/** Whether the switch is already as the recorded tap left it. Another tap would then do the opposite. */
function isAlreadySet({ recordings }: StepContext, { snapshot, tree, node }: InTree): boolean {
  const { screen } = snapshot.facts;
  const { x, y } = centreOf(node.bounds);
  const now = switchStateAt(tree, { x, y }, screen);
  if (now === null || recordings.length === 0) return false;
  // A second tap does not turn a radio button back, and may be what closes its dialog.
  const isRadio = listElements(tree, screen).elements.some(
    ({ role, bounds }) => role === "radio" && contains(bounds, { x, y }),
  );
  const onlyTurnedIt = ({ target, before, leadsTo: [next = before] }: Recording): boolean =>
    target?.checked === !now && next.activity === before.activity;
  return !isRadio && recordings.every(onlyTurnedIt);
}

/** Gives the point in action coordinates. It lies within `area`, which is the whole screen by default. */
export function pointOn(snapshot: Snapshot, { x, y, unit }: FlowPoint, area?: Bounds): Point {
  const { screen } = snapshot.facts;
  const [left, top, right, bottom] = clip(area ?? [0, 0, screen.width, screen.height], screen);
  const width = right - left;
  const height = bottom - top;
  if (unit === "pixels" && (x >= width || y >= height))
    throw new StepMismatch(createError("replay.offScreen", { x, y, width, height }));
  const offset = unit === "pixels" ? { x, y } : { x: (x / 100) * (width - 1), y: (y / 100) * (height - 1) };
  return inActionSpace(snapshot, { x: left + offset.x, y: top + offset.y });
}

function inActionSpace({ facts }: Snapshot, point: Point): Point {
  return project({ ...point, within: facts.screen }, coordinateSpace);
}
