import { isTiedToScreen, labelOf, type SingleAction } from "../../core/actions.ts";
import { contains, coordinateSpace, project, type Bounds, type Point } from "../../core/geometry.ts";
import type { StepRecord } from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";

/** One finger, from down to up: a single point, or the ends of a stroke. */
export type Gesture = Point[];

export interface Inputs {
  /** In action coordinates. */
  gestures: Gesture[];
  /** The controls under the finger, in screen pixels. */
  targets: Bounds[];
}

type Step = Pick<StepRecord, "action" | "touches" | "clearances" | "verdict" | "before">;

/** The inputs of a step that were made on the screen of its first picture. */
export function inputsOf(step: Step): Inputs {
  const { action, touches, clearances, before } = step;
  const targets = clearances.flatMap(({ bounds }) => (bounds ? [bounds] : []));
  // An input with no control came first: the keyboard was closed, and the picture does not show what lay under it.
  const wasUncovered =
    before.keyboardShown === true && clearances.length > 1 && clearances[0]?.bounds === null;
  if (action.action !== "sequence") {
    if (wasUncovered && labelOf(action) !== undefined) return { gestures: [], targets: [] };
    return { gestures: gesturesOf([action], touches), targets };
  }
  const [first] = action.actions;
  const onPicture =
    wasUncovered && first && labelOf(first) !== undefined ? [] : actionsOnPicture(action.actions, step);
  const gestures = gesturesOf(onPicture, touches);
  // The controls are in the order of the inputs, and those of later screens may lie at the same place.
  const under = gestures.flatMap(([start]) => {
    const point = start && project({ ...start, within: coordinateSpace }, before.screen);
    const at = targets.findIndex((bounds) => point && contains(bounds, point));
    return targets.splice(0, at + 1).slice(-1);
  });
  return { gestures, targets: under };
}

/**
 * The first action begins on the picture's screen, and so does one that names a place on it, unless a keyboard has
 * moved that place. Where a later label was found is not recorded, so nothing is drawn from there on.
 */
function actionsOnPicture(actions: readonly SingleAction[], { verdict }: Step): SingleAction[] {
  const hasMoved = verdict?.details?.some(({ messageKey }) => messageKey.startsWith("detail.keyboard"));
  const acting = actions.filter(({ action }) => action !== "collect");
  const lastTied = hasMoved ? 0 : acting.findLastIndex(isTiedToScreen);
  const end = acting.findIndex((each, at) => at > 0 && (at > lastTied || labelOf(each) !== undefined));
  return end === -1 ? acting : acting.slice(0, end);
}

/** A step lists the touches of all its inputs in one row. Its actions say which belong together. */
function gesturesOf(actions: readonly StepAction[], touches: readonly Point[]): Gesture[] {
  const rest = [...touches];
  return actions.map((each) => rest.splice(0, pointCountOf(each))).filter((gesture) => gesture.length > 0);
}

function pointCountOf(action: StepAction): number {
  if (action.action === "swipe" || action.action === "scroll") return 2;
  if (action.action === "type") return (action.x ?? action.element ?? action.label) === undefined ? 0 : 1;
  return ["tap", "double_tap", "long_press"].includes(action.action) ? 1 : 0;
}
