import { uncoveredPart } from "../../android/tree/bounds.ts";
import type { ActionOf, TargetedAction } from "../../core/actions.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import {
  centreOf,
  clamp,
  contains,
  coordinateSpace,
  intersection,
  project,
  type Bounds,
  type Point,
  type Position,
  type Size,
} from "../../core/geometry.ts";
import type { ScreenElement } from "../../core/observation.ts";
import { shorten } from "../../core/messages/template.ts";
import type { Snapshot } from "../observe/snapshot.ts";

export interface Target {
  at: Position;
  element?: Pick<ScreenElement, "role" | "bounds">;
  /** In screen pixels: the node that a flow found, which has no id. */
  region?: Bounds;
  /** The earlier snapshot whose pixels must still be there, where a sequence cannot find its target again. */
  chosenOn?: Snapshot;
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
/** With gesture navigation, a sideways swipe below this switches apps. */
const lowestSideways = 920;
const scrollDistance = 450;
const shortestScroll = 250;
const leastRoom = 100;

type Path = [from: Position, to: Position];

/**
 * The start and end of the swipe for a scroll. It goes in the opposite direction to the scroll. The window that it starts
 * on takes all of it, so it never starts on a covered area. Those are in screen pixels.
 */
export function scrollPath(
  action: ActionOf<"scroll">,
  target: Target,
  screen: Size,
  covered: readonly Bounds[],
): Path {
  const path = usualPath(action, target);
  if (!covered.some((area) => contains(area, project(path[0], screen)))) return path;

  const scale = ([left, top, right, bottom]: Bounds): Bounds => {
    const first = project({ x: left, y: top, within: screen }, coordinateSpace);
    const last = project({ x: right, y: bottom, within: screen }, coordinateSpace);
    return [first.x - 1, first.y - 1, last.x + 1, last.y + 1];
  };
  const whole: Bounds = [safe.min, safe.min, safe.max, safe.max];
  const list = target.element?.role === "list" ? intersection(whole, scale(target.element.bounds)) : whole;
  const [left, top, right, bottom] = (list && uncoveredPart(list, covered.map(scale))) ?? [0, 0, 0, 0];
  const { axis, travel } = movementOf(action);
  const [least, most] = axis === "y" ? [top, bottom] : [left, right];
  if (most - least < leastRoom) throw createError("scroll.noRoom");
  const { x, y } = path[0];
  const middle = centreOf([left, top, right, bottom]);
  const lane = { x: x >= left && x < right ? x : middle.x, y: y >= top && y < bottom ? y : middle.y };
  // The ends keep clear of a bar that rides on the keyboard, such as a chat's composer.
  const along = (side: number): Position =>
    position({ ...lane, [axis]: Math.round(middle[axis] + side * 0.3 * (most - least)) });
  return [along(-travel), along(travel)];
}

function movementOf({ direction }: ActionOf<"scroll">): { axis: keyof Point; travel: 1 | -1 } {
  return {
    axis: direction === "up" || direction === "down" ? "y" : "x",
    travel: direction === "down" || direction === "right" ? -1 : 1,
  };
}

function usualPath(action: ActionOf<"scroll">, { at, element }: Target): Path {
  const { axis, travel } = movementOf(action);
  const centre = project(at, coordinateSpace);
  if (axis === "x") centre.y = Math.min(centre.y, lowestSideways);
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
