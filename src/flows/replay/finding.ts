import type { Sight } from "../../agent/sight.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { Fault } from "../../core/errors.ts";
import { fault } from "../../core/faults.ts";
import type { Condition, Direction, Selector } from "../../core/flow.ts";
import type { Recording } from "../../core/flow-records.ts";
import { centreOf, coordinateSpace, project, sameSize, type Point } from "../../core/geometry.ts";
import type { MarkedTarget } from "../../core/mark.ts";
import { findPatch } from "../../vision/patch-search.ts";
import { showsPatch } from "../../vision/patch.ts";
import { namesIn } from "../format/text-names.ts";
import { findNodes, type BoundSelector } from "../selector.ts";
import { isCurrent } from "./performer.ts";
import { isPrompt } from "./permissions.ts";
import { recordedOn } from "./sending.ts";
import { bind, StepMismatch, replaying, seconds, type Turn } from "./turn.ts";
import { readTree, watchFor } from "./watching.ts";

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
  const lookup = new Lookup(turn, selector);
  const timeLeft = performer.countdown(patienceMs);
  const untilScrolling = performer.countdown(Math.min(scrollAfterMs, patienceMs));
  // On a smaller screen, or in a list in another order, a recorded target can lie out of sight.
  const directions: Direction[] = ["down", "up"];
  const found = await watchFor(turn, patienceMs, async (sight) => {
    const asRecorded = byPixels(turn, selector, sight);
    if (asRecorded) return asRecorded;
    const { tree, node } = await lookup.in(sight);
    if (tree && node) return { by: "tree", sight, tree, node } as const;
    const [direction] = directions;
    const list = tree && recordedOn(sight, turn).length > 0 ? largestList(tree) : undefined;
    if (list && direction && untilScrolling() <= 0 && timeLeft() > -patienceMs) {
      const at = project({ ...centreOf(list.bounds), within: sight.facts.screen }, coordinateSpace);
      if (!(await scrollOnce(turn, sight, direction, at))) directions.shift();
    }
    return undefined;
  });
  if (found) return found;
  throw new StepMismatch(lookup.failure("replay.notFound", patienceMs), "instead");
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
  const timeLeft = turn.performer.countdown(limitMs);
  let stuckOn: Hierarchy | undefined;
  let wasAtEdge = false;
  const found = await watchFor(turn, limitMs, async (sight) => {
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
      !(await scrollOnce(turn, sight, direction))
    )
      stuckOn = (await lookup.in(await turn.performer.look())).tree;
    return undefined;
  });
  if (found) return found;
  throw new StepMismatch(lookup.failure("replay.notFound", limitMs), "instead");
}

class Lookup {
  readonly #turn: Turn;
  readonly #selector: BoundSelector;
  #treeFault: Fault | undefined;

  constructor(turn: Turn, selector: Selector) {
    this.#turn = turn;
    this.#selector = bind(turn, selector);
  }

  async in(sight: Sight): Promise<{ tree?: Hierarchy; node?: TreeNode | undefined }> {
    const tree = await readTree(this.#turn, sight);
    this.#treeFault = tree instanceof Fault ? tree : undefined;
    return tree instanceof Fault
      ? {}
      : { tree, node: findNodes(tree, this.#selector, sight.facts.screen)[0] };
  }

  failure(key: "replay.notFound" | "replay.notVisible" | "replay.stillVisible", waitedMs: number): Fault {
    const target = this.#selector.description;
    return this.#treeFault
      ? fault("replay.noTree", { target, reason: this.#treeFault.message })
      : fault(key, { target, seconds: seconds(waitedMs) });
  }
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
    if (showsPatch(sight.frame.grid, target.patch))
      return { by: "pixels", sight, recording, target: { ...target, control: target.control } };
  }
  return undefined;
}

/** Whether the list may have moved. */
async function scrollOnce(turn: Turn, sight: Sight, direction: Direction, at?: Point): Promise<boolean> {
  const request = {
    action: { action: "scroll", direction, ...at },
    replay: replaying(turn, { prepares: true }),
  } as const;
  const attempt = await turn.performer.attempt(sight, request);
  return typeof attempt === "string" || attempt.verdict.changed !== false;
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
