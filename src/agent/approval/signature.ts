import type { ControlSignature } from "../../core/records/allowance.ts";
import { contains, coordinateSpace, project, type Bounds, type Point } from "../../core/geometry.ts";
import { cutPatch, hasDetail, showsPatch } from "../../vision/patch.ts";
import type { PlannedInput, Inspection, Touch } from "../actions/planned-input.ts";
import type { Snapshot } from "../observe/snapshot.ts";

/** Fractions of the screen's long side: half of Android's smallest control, and an icon with its margin. */
const fingerReach = 0.013;
const pictureReach = 0.03;
/** In action coordinates, below the status bar. */
const titleArea: Bounds = [0, 55, 1000, 110];

/** An input whose effect could not be read from the UI tree. */
export interface UnknownTarget {
  input: PlannedInput;
  inspection: Inspection;
  snapshot: Snapshot;
}

/** Null when the phone does not say which app is in front. */
export function signatureOf(target: UnknownTarget): ControlSignature | null {
  const { input, inspection, snapshot } = target;
  const { package: app, activity } = snapshot.facts;
  if (app === null) return null;
  return {
    package: app,
    activity,
    ...gestureOf(input, snapshot),
    label: inspection.label,
    look: input.kind !== "touch" ? titleOf(snapshot) : inspection.label ? null : lookAround(input, target),
  };
}

/** An icon that has turned into another in the same place, as a microphone does into Send, is another control. */
export function isSameControl(
  then: ControlSignature,
  { input, inspection, snapshot }: UnknownTarget,
): boolean {
  const { gesture, direction, field } = gestureOf(input, snapshot);
  const { package: app, activity } = snapshot.facts;
  if (then.package !== app || then.activity !== activity) return false;
  if (then.gesture !== gesture || then.direction !== direction || then.field !== field) return false;
  if (!then.look) return then.label === inspection.label;
  const isThere = input.kind !== "touch" || contains(then.look.area, project(input.at, coordinateSpace));
  return isThere && showsPatch(snapshot.frame.grid, then.look.patch);
}

/** A field's pixels change with its text, so a key press is identified by the page's title area. */
function titleOf({ frame }: Snapshot): ControlSignature["look"] {
  return { area: titleArea, patch: cutPatch(frame.grid, titleArea, coordinateSpace) };
}

function gestureOf(
  input: PlannedInput,
  { state }: Snapshot,
): Pick<ControlSignature, "gesture" | "direction" | "field"> {
  if (input.kind !== "touch") {
    const { action, isAddress, isMultiLine } = state.editor ?? {};
    const field = [action, isAddress, isMultiLine].join();
    return { gesture: input.kind === "text" ? "type" : "enter", direction: null, field };
  }
  const { gesture, at, to } = input;
  if (!to) return { gesture, direction: null, field: null };
  const across = to.x - at.x;
  const down = to.y - at.y;
  const isSideways = Math.abs(across) > Math.abs(down);
  return {
    gesture,
    direction: isSideways ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up",
    field: null,
  };
}

function lookAround({ at }: Touch, { inspection, snapshot }: UnknownTarget): ControlSignature["look"] {
  const { screen } = snapshot.facts;
  const { x, y } = project(at, screen);
  const square = (share: number): Bounds => {
    const reach = share * Math.max(screen.width, screen.height);
    return [x - reach, y - reach, x + reach, y + reach];
  };
  const inActionSpace = (point: Point): Point => project({ ...point, within: screen }, coordinateSpace);
  const [left, top, right, bottom] = inspection.bounds ?? square(fingerReach);
  const from = inActionSpace({ x: left, y: top });
  const to = inActionSpace({ x: right, y: bottom });

  // A blank area looks the same everywhere, so the patch is enlarged until it has detail.
  const near = inspection.bounds ?? square(pictureReach);
  const cut = (bounds: Bounds): ReturnType<typeof cutPatch> => cutPatch(snapshot.frame.grid, bounds, screen);
  const patch =
    [near, [0, near[1], screen.width, near[3]] as const].map(cut).find(hasDetail) ??
    cut([0, 0, screen.width, screen.height]);
  return { area: [from.x, from.y, to.x, to.y], patch };
}
