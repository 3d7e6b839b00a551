import type { Point } from "../../core/geometry.ts";
import type { StepAction } from "../../core/step-action.ts";

/** One finger, from down to up: a single point, or the ends of a stroke. */
export type Gesture = Point[];

/** A step lists the touches of all its inputs in one row. Its action says which belong together. */
export function gesturesOf({ action, touches }: { action: StepAction; touches: Point[] }): Gesture[] {
  const rest = [...touches];
  return (action.action === "sequence" ? action.actions : [action])
    .map((each) => rest.splice(0, pointCountOf(each)))
    .filter((gesture) => gesture.length > 0);
}

function pointCountOf(action: StepAction): number {
  if (action.action === "swipe" || action.action === "scroll") return 2;
  if (action.action === "type") return action.x === undefined && action.element === undefined ? 0 : 1;
  return ["tap", "double_tap", "long_press"].includes(action.action) ? 1 : 0;
}
