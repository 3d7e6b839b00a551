import { rowWaitMs } from "../../agent/actions/row-wait.ts";
import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import type { ActionOf } from "../../core/actions.ts";
import type { Direction, StepOf } from "../../core/flow.ts";
import {
  centreOf,
  clamp,
  coordinateSpace,
  intersection,
  project,
  type Bounds,
  type Point,
} from "../../core/geometry.ts";
import { createError } from "../../core/messages/errors.ts";
import { Locator } from "./locator.ts";
import { isPrompt } from "./permissions.ts";
import { maxRefusals, recordedOn, settling } from "./send.ts";
import { bind, StepMismatch, type StepContext } from "./step-context.ts";
import { swipeBetween, swipeToEdge } from "./swipe.ts";

type Context = StepContext<StepOf<"scrollUntilVisible">>;
type Stroke = ActionOf<"scroll" | "swipe">;

/** These three are Maestro's. The margin is in action coordinates. */
const defaultSpeed = 40;
const centreMargin = 200;
const maxCentrings = 5;

const middle: Point = { x: 500, y: 500 };
/** A shorter stroke could press a button, and a longer one would start or end at the screen's edge. */
const nudgeLengths = { shortest: 210, longest: 400 };
/** This is slow enough that the list hardly goes on by itself. */
const nudgeMs = 1000;

/** For each side to reveal: its axis, which way it lies, its index in bounds, and where the finger goes. */
const sides = {
  left: { axis: "x", sign: -1, edge: 0, finger: "right" },
  up: { axis: "y", sign: -1, edge: 1, finger: "down" },
  right: { axis: "x", sign: 1, edge: 2, finger: "left" },
  down: { axis: "y", sign: 1, edge: 3, finger: "up" },
} as const;

export async function scrollUntilVisible(context: Context, limitMs: number): Promise<Snapshot> {
  const { step, driver } = context;
  const { selector, direction = "down", visibilityPercentage, centerElement } = step;
  const locator = new Locator(context, selector, "scroll");
  const timeLeft = locator.countdown(limitMs);
  const seen = { atEdge: false, tooLittle: false, centrings: 0, attempts: 0 };
  const { sentOn } = driver;
  let stuckOn: Hierarchy | undefined;
  let untilRetry = driver.countdown(0);

  /** Gives the stroke that would show the node as the step wants it, unless it shows so already. */
  function adjustment(snapshot: Snapshot, tree: Hierarchy, node: TreeNode): Stroke | undefined {
    const percentage = percentageShown(node, tree, direction, snapshot);
    const isMeasured = visibilityPercentage !== undefined && percentage !== undefined;
    seen.tooLittle = isMeasured && percentage < Math.min(visibilityPercentage, 100);
    const hasTime = timeLeft() > 0;
    const ahead = distanceAhead(node, direction, snapshot);
    if (
      centerElement &&
      ahead >= centreMargin &&
      hasTime &&
      tree !== stuckOn &&
      seen.centrings++ < maxCentrings
    )
      return nudge(node, direction, snapshot, ahead);
    // Most bounds come clipped, so a node that touches its list's end may be only a sliver.
    const mayBeSliver =
      !isMeasured && (visibilityPercentage ?? 100) > 0 && touchesEdge(node, tree, direction);
    if (!seen.tooLittle && !(mayBeSliver && hasTime && !seen.atEdge)) return undefined;
    seen.atEdge = true;
    return context.flow.document.strict
      ? brakedScroll(context, snapshot)
      : nudge(node, direction, snapshot, 0);
  }

  const found = await locator.waitFor(timeLeft, async (snapshot) => {
    const { tree, node } = await locator.find(snapshot);
    seen.tooLittle = false;
    if (!tree) return undefined;
    const stroke = node ? adjustment(snapshot, tree, node) : search(context, snapshot);
    if (!stroke) return snapshot;
    // As in Maestro, the first stroke is made however short the time is. One that was refused does not count.
    const hasTime = (driver.sentOn === sentOn && seen.attempts < maxRefusals) || timeLeft() > 0;
    // More rows may still load at a list's end. They may change the tree, or come unseen below the screen.
    const isStuck = tree === stuckOn && (node !== undefined || untilRetry() > 0);
    if (isStuck || !hasTime || isPrompt(snapshot)) return undefined;
    seen.attempts++;
    if (!(await locator.scroll(snapshot, { ...stroke, ...settling(step) }))) {
      stuckOn = (await locator.find(await driver.observe())).tree;
      untilRetry = driver.countdown(rowWaitMs.usual);
    }
    return undefined;
  });
  if (found) return found;
  const target = bind(context, selector).description;
  throw new StepMismatch(
    seen.tooLittle
      ? createError("replay.partlyVisible", {
          target,
          percentage: Math.min(visibilityPercentage ?? 100, 100),
        })
      : locator.failure("replay.notFound", limitMs),
    "replace",
  );
}

function search(context: Context, snapshot: Snapshot): Stroke {
  const { direction = "down", speed } = context.step;
  if (context.flow.document.strict && speed === undefined) return brakedScroll(context, snapshot);
  const pace = speed === undefined || speed > 100 ? defaultSpeed : Math.max(speed, 0);
  return swipeToEdge(sides[direction].finger, 10 * (100 - pace) + 1, middle);
}

function brakedScroll(context: Context, snapshot: Snapshot): Stroke {
  const { direction = "down" } = context.step;
  return { action: "scroll", direction, ...recordedOn(snapshot, context)[0]?.target?.at };
}

/** A slow stroke in line with the node. A fling could carry the node off the other side of the screen. */
function nudge(node: TreeNode, direction: Direction, snapshot: Snapshot, wanted: number): Stroke {
  const { axis, sign } = sides[direction];
  const start = axis === "y" ? middle : { ...centreIn(node, snapshot), x: middle.x };
  const length = clamp(wanted, nudgeLengths.shortest, nudgeLengths.longest);
  return swipeBetween(start, { ...start, [axis]: start[axis] - sign * length }, nudgeMs);
}

function centreIn({ bounds }: TreeNode, { facts }: Snapshot): Point {
  return project({ ...centreOf(bounds), within: facts.screen }, coordinateSpace);
}

/** How far the node's centre still has to go to the middle, in action coordinates. */
function distanceAhead(node: TreeNode, direction: Direction, snapshot: Snapshot): number {
  const { axis, sign } = sides[direction];
  return sign * (centreIn(node, snapshot)[axis] - middle[axis]);
}

/**
 * How much of the node's length along the list shows, if the tree tells that it is cut. One that is longer than its
 * list counts as whole when it fills the list.
 */
function percentageShown(
  node: TreeNode,
  tree: Hierarchy,
  direction: Direction,
  { facts }: Snapshot,
): number | undefined {
  const lengthOf = (bounds: Bounds): number =>
    sides[direction].axis === "y" ? bounds[3] - bounds[1] : bounds[2] - bounds[0];
  const screen: Bounds = [0, 0, facts.screen.width, facts.screen.height];
  const shown = lengthOf(intersection(node.bounds, screen) ?? [0, 0, 0, 0]);
  const whole = lengthOf(node.wholeBounds ?? node.bounds);
  const room = Math.min(...[screen, ...listsAround(node, tree).map(({ bounds }) => bounds)].map(lengthOf));
  return shown < whole ? (100 * shown) / Math.min(whole, room) : undefined;
}

function touchesEdge(node: TreeNode, tree: Hierarchy, direction: Direction): boolean {
  const { edge } = sides[direction];
  return listsAround(node, tree).some(({ bounds }) => bounds[edge] === node.bounds[edge]);
}

function listsAround(node: TreeNode, { roots }: Hierarchy): TreeNode[] {
  return flatten(roots).filter((list) => list.scrollable && flatten(list.children).includes(node));
}
