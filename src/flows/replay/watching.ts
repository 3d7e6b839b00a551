import type { Sight } from "../../agent/sight.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { Fault } from "../../core/errors.ts";
import { handOverPrompt, isPrompt, passPrompt } from "./permissions.ts";
import type { Turn } from "./turn.ts";

/** However little of a step's time is left, it gets one tree: a slow phone's dump takes seconds. */
const treeLimitMs = 12_000;
/** More than an app has permissions to ask for. A dialog that ignores taps can still ripple at each. */
const maxPromptsInARow = 10;

export function readTree({ performer }: Turn, { tree }: Sight): Promise<Hierarchy | Fault> {
  return tree.within(treeLimitMs, performer.clock, performer.session.ended);
}

export async function treeOf(turn: Turn, sight: Sight): Promise<Hierarchy | undefined> {
  const tree = await readTree(turn, sight);
  return tree instanceof Fault ? undefined : tree;
}

/**
 * Looks, and again at each change, until `probe` finds something or the time is up. It always looks once. `limit` is
 * in ms, or gives the time that is left.
 */
export async function watchFor<Found>(
  turn: Turn,
  limit: number | (() => number),
  probe: (sight: Sight) => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  const { performer } = turn;
  const timeLeft = typeof limit === "number" ? performer.countdown(limit) : limit;
  let sight = await performer.look();
  for (let prompts = 0; ;) {
    const found = await probe(sight);
    if (found !== undefined) return found;
    if (performer.session.sight !== sight) {
      // The probe scrolled, or a pause cut it short: what is there now has not been looked at.
      sight = await performer.look();
    } else if (isPrompt(sight)) {
      if (++prompts > maxPromptsInARow) handOverPrompt(turn);
      else await passPrompt(turn, sight, await treeOf(turn, sight));
      sight = await performer.look();
    } else if (timeLeft() > 0) {
      sight = await performer.lookAfterChange(sight, timeLeft());
    } else {
      return undefined;
    }
  }
}

/** The app's own screen, once any permission dialog is out of the way. */
export async function lookPastPrompts(turn: Turn): Promise<Sight> {
  return (await watchFor(turn, 0, (sight) => (isPrompt(sight) ? undefined : sight))) ?? turn.performer.look();
}
