import { classifyWords, isUnderstood } from "../../agent/consequences/classify.ts";
import type { Sight } from "../../agent/sight.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { fault, type Fault } from "../../core/errors.ts";
import type { Condition, Direction, Selector } from "../../core/flow.ts";
import type { Recording } from "../../core/flow-records.ts";
import { centreOf, coordinateSpace, project, sameSize, type Point } from "../../core/geometry.ts";
import type { MarkedTarget } from "../../core/mark.ts";
import { findPatch } from "../../vision/patch-search.ts";
import { showsPatch } from "../../vision/patch.ts";
import { isCovered } from "../controls.ts";
import { namesIn } from "../format/text-names.ts";
import { Lookup } from "./lookup.ts";
import { isCurrent } from "./performer.ts";
import { isPrompt } from "./permissions.ts";
import { recordedOn } from "./sending.ts";
import { StepMismatch, seconds, type Turn } from "./turn.ts";
import { watchFor } from "./watching.ts";

export interface InTree {
  by: "tree";
  sight: Sight;
  tree: Hierarchy;
  node: TreeNode;
}

export interface AsRecorded {
  by: "pixels";
  sight: Sight;
  target: MarkedTarget & { control: NonNullable<MarkedTarget["control"]> };
  recording: Recording;
}

/** A page that is still filling gets this long before its list is scrolled in search of the target. */
const scrollAfterMs = 2000;

/** By its recorded pixels where they are there, which needs no tree; otherwise in the tree, once it shows. */
export async function findTarget(turn: Turn, selector: Selector): Promise<InTree | AsRecorded> {
  const { performer, patienceMs } = turn;
  // A flow may touch a disabled control on purpose, to see that nothing happens.
  const lookup = new Lookup(turn, selector, selector.enabled !== false);
  const timeLeft = lookup.countdown(patienceMs);
  const untilScrolling = performer.countdown(Math.min(scrollAfterMs, patienceMs));
  // On a smaller screen, or in a list in another order, a recorded target can lie out of sight.
  const directions: Direction[] = ["down", "up"];
  const found = await watchFor(turn, timeLeft, async (sight) => {
    const asRecorded = byPixels(turn, selector, sight);
    if (asRecorded) return asRecorded;
    const { tree, node } = await lookup.in(sight);
    if (tree && node) return { by: "tree", sight, tree, node } as const;
    const [direction] = directions;
    const list = tree && recordedOn(sight, turn).length > 0 ? largestList(tree) : undefined;
    if (list && direction && !lookup.isDisabled && untilScrolling() <= 0 && timeLeft() > -patienceMs) {
      const at = project({ ...centreOf(list.bounds), within: sight.facts.screen }, coordinateSpace);
      if (!(await lookup.scroll(sight, direction, at))) directions.shift();
    }
    return undefined;
  });
  if (found) return found;
  // A model could only press it too, or change what the flow has entered until it is enabled.
  throw new StepMismatch(
    lookup.failure("replay.notFound", patienceMs),
    lookup.isDisabled ? undefined : "instead",
  );
}

/** Waits for the picture that was recorded round a point. Undefined when the step has none. */
export async function findPicture(turn: Turn): Promise<{ sight: Sight; at: Point } | undefined> {
  const targets = turn.recordings.flatMap(({ target, before }) =>
    target?.patch ? [{ at: target.at, patch: target.patch, app: before.package }] : [],
  );
  if (targets.length === 0) return undefined;
  let searched: Sight | undefined;
  const found = await watchFor(turn, turn.patienceMs, (sight) => {
    // The search is slow, and a still screen would give the same answer.
    if (searched && isCurrent(searched) && searched.facts.package === sight.facts.package) return undefined;
    searched = sight;
    const inFront = sight.facts.package;
    for (const { patch, at: recordedAt, app } of isPrompt(sight) ? [] : targets) {
      // Other apps have the same arrows and plus signs.
      if (app !== null && inFront !== null && app !== inFront) continue;
      const at = findPatch(sight.frame.grid, patch, recordedAt);
      if (at) return { sight, at };
    }
    return undefined;
  });
  if (!found)
    throw new StepMismatch(fault("replay.pictureNotFound", { seconds: seconds(turn.patienceMs) }), "instead");
  return found;
}

/** Gives the screen on which the condition held, or why it did not. */
export async function awaitCondition(
  turn: Turn,
  { visible, notVisible }: Condition,
  limitMs: number,
): Promise<Sight | Fault> {
  const timeLeft = turn.performer.countdown(limitMs);
  let sight: Sight | undefined;
  for (const [selector, isWanted] of [
    [visible, true],
    [notVisible, false],
  ] as const) {
    if (!selector) continue;
    const lookup = new Lookup(turn, selector);
    sight = await watchFor(turn, timeLeft(), async (seen) => {
      const { tree, node } = await lookup.in(seen);
      // A dialog's tree holds nothing of the app behind it, so it shows no absence.
      const holds = isWanted ? node !== undefined : tree !== undefined && !node && !isPrompt(seen);
      return holds ? seen : undefined;
    });
    if (!sight) return lookup.failure(isWanted ? "replay.notVisible" : "replay.stillVisible", limitMs);
  }
  return sight ?? turn.performer.look();
}

export async function scrollUntilVisible(
  turn: Turn,
  selector: Selector,
  direction: Direction,
  limitMs: number,
): Promise<Sight> {
  const lookup = new Lookup(turn, selector);
  const timeLeft = lookup.countdown(limitMs);
  let stuckOn: Hierarchy | undefined;
  let wasAtEdge = false;
  const found = await watchFor(turn, timeLeft, async (sight) => {
    const { tree, node } = await lookup.in(sight);
    // A tree gives clipped bounds, so a node that touches its list's end may be only a sliver.
    if (tree && node && (wasAtEdge || timeLeft() <= 0 || !touchesEdge(node, tree, direction))) return sight;
    wasAtEdge ||= node !== undefined;
    // At a list's end, more may still load; an unchanged screen keeps its tree.
    if (
      tree &&
      tree !== stuckOn &&
      timeLeft() > 0 &&
      !isPrompt(sight) &&
      !(await lookup.scroll(sight, direction))
    )
      stuckOn = (await lookup.in(await turn.performer.look())).tree;
    return undefined;
  });
  if (found) return found;
  throw new StepMismatch(lookup.failure("replay.notFound", limitMs), "instead");
}

function byPixels(
  turn: Turn,
  { text = "", id = "", index = "" }: Selector,
  sight: Sight,
): AsRecorded | undefined {
  // With a parameter in it, the selector may now mean another row than the one in the picture.
  if ([text, id, String(index)].some((part) => namesIn(part).length > 0)) return undefined;
  for (const recording of recordedOn(sight, turn)) {
    const { target, before } = recording;
    if (!target?.control || !target.patch || !sameSize(before.screen, sight.facts.screen)) continue;
    if (!isKnownBy(target.control, recording, sight)) continue;
    const point = project({ ...target.at, within: coordinateSpace }, before.screen);
    if (showsPatch(sight.frame.grid, target.patch) && !isCovered(point, sight))
      return { by: "pixels", sight, recording, target: { ...target, control: target.control } };
  }
  return undefined;
}

/** A control with no words is left to the gate, as is one whose words say more to today's lists than was recorded. */
function isKnownBy(
  { label, bounds }: NonNullable<MarkedTarget["control"]>,
  { classes }: Recording,
  { phone }: Sight,
): boolean {
  if (!label || !bounds) return false;
  return (
    isUnderstood({ label, bounds, classes, words: [label] }, phone.locale) &&
    classifyWords(label).every((name) => classes.includes(name))
  );
}

function largestList({ roots }: Hierarchy): TreeNode | undefined {
  const height = ({ bounds }: TreeNode): number => bounds[3] - bounds[1];
  return flatten(roots)
    .filter(({ scrollable, clickable }) => scrollable && !clickable)
    .sort((a, b) => height(b) - height(a))[0];
}

function touchesEdge(node: TreeNode, { roots }: Hierarchy, direction: Direction): boolean {
  const side = ({ left: 0, up: 1, right: 2, down: 3 } as const)[direction];
  return flatten(roots).some(
    (list) =>
      list.scrollable && list.bounds[side] === node.bounds[side] && flatten(list.children).includes(node),
  );
}
