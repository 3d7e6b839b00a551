import { contains, coordinateSpace, project, type Position } from "../../core/geometry.ts";
import type { Send, Stroke } from "../../phone/phone.ts";
import { coveredOn, type Snapshot } from "../observe/snapshot.ts";
import { isPlainScroll } from "../risk/gestures.ts";
import type { Touch } from "./planned-input.ts";
import type { PreparedAction } from "./prepared-action.ts";
import type { Target } from "./targets.ts";
import { judgeChange } from "./verdicts.ts";

/**
 * Only a long vertical swipe is certain to scroll. A short one can click, and a sideways one can move a
 * "slide to pay" control. One that starts on the keyboard can type a word.
 */
export function prepareSwipe(stroke: Stroke, snapshot: Snapshot, chosenOn = snapshot): PreparedAction {
  const {
    phone,
    facts: { screen },
  } = snapshot;
  const { from, to } = stroke;
  const prepared = prepareTouch(
    "swipe",
    { at: from, chosenOn },
    (live) => phone.input.stroke(stroke, live),
    to,
  );
  const start = project(from, screen);
  return isPlainScroll(start, project(to, screen), screen) &&
    !coveredOn(snapshot).some((area) => contains(area, start))
    ? { ...prepared, input: undefined }
    : prepared;
}

export function prepareTouch(
  gesture: Touch["gesture"],
  target: Target,
  send: Send,
  to?: Position,
): PreparedAction {
  const { at } = target;
  return {
    precondition: { needs: "target", ...target },
    input: { kind: "touch", gesture, at, ...(to && { to }) },
    touches: [at, ...(to ? [to] : [])].map((point) => project(point, coordinateSpace)),
    send,
    judge: judgeChange,
  };
}
