import type { ActionOf, TargetedAction } from "../../core/actions.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import {
  centreOf,
  clamp,
  coordinateSpace,
  project,
  type Bounds,
  type Point,
  type Position,
} from "../../core/geometry.ts";
import type { ScreenElement } from "../../core/observation.ts";
import { shorten } from "../../core/messages/template.ts";
import type { Snapshot } from "../observe/snapshot.ts";

export interface Target {
  at: Position;
  element?: ScreenElement;
  /** In screen pixels: the node that a flow found, which has no id. */
  region?: Bounds;
}

export function position({ x, y }: Point): Position {
  return { x, y, within: coordinateSpace };
}

/** Where an action points: its point, its element's centre, or else the middle of the screen. */
export function targetOf(
  { action, x = 500, y = 500, element: id }: TargetedAction,
  { listed, facts }: Snapshot,
): Target {
  if (id === undefined) return { at: position({ x, y }) };
  if (!listed || listed instanceof CodedError) throw createError("element.notListed");
  const element = listed.elements.find((each) => each.id === id);
  if (!element) throw createError("element.unknown", { element: id });
  if (!element.enabled && action !== "scroll")
    throw createError("element.disabled", { label: shorten(element.label, 80) });
  const { width, height } = facts.screen;
  const [left, top, right, bottom] = element.bounds;
  const visible = [
    Math.max(0, left),
    Math.max(0, top),
    Math.min(width, right),
    Math.min(height, bottom),
  ] as const;
  return { at: { ...centreOf(visible), within: facts.screen }, element };
}

/**
 * In action coordinates. A swipe that starts nearer an edge opens the notification shade, or goes back or
 * home.
 */
const safe = { min: 120, max: 880 };
const scrollDistance = 450;
const shortestScroll = 250;

/** The start and end of the swipe for a scroll. It goes in the opposite direction to the scroll. */
export function scrollPath(
  action: ActionOf<"scroll">,
  { at, element }: Target,
): [from: Position, to: Position] {
  const axis = action.direction === "up" || action.direction === "down" ? "y" : "x";
  const travel = action.direction === "down" || action.direction === "right" ? -1 : 1;
  const centre = project(at, coordinateSpace);
  const along = (value: number): Position =>
    position({ ...centre, [axis]: Math.round(clamp(value, safe.min, safe.max)) });

  if (element?.role === "list") {
    const [left, top, right, bottom] = element.bounds;
    const extent = axis === "y" ? (bottom - top) / at.within.height : (right - left) / at.within.width;
    // Some of what was visible stays visible, so that nothing is skipped.
    const half = 0.3 * extent * coordinateSpace.width;
    return [along(centre[axis] - travel * half), along(centre[axis] + travel * half)];
  }
  // The swipe starts on the given point if there is room, because the start decides which view scrolls.
  const isAimed = element !== undefined || action.x !== undefined;
  const [earliest, latest] =
    travel > 0 ? [safe.min, safe.max - shortestScroll] : [safe.min + shortestScroll, safe.max];
  const start = isAimed
    ? clamp(centre[axis], earliest, latest)
    : centre[axis] - (travel * scrollDistance) / 2;
  return [along(start), along(start + travel * scrollDistance)];
}
