import type { Snapshot } from "../../agent/observe/snapshot.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { CodedError } from "../../core/messages/errors.ts";
import { handOverPrompt, isPrompt, passPrompt } from "./permissions.ts";
import type { StepContext } from "./step-context.ts";

/** However little of a step's time is left, it gets one tree: a slow phone's dump takes seconds. */
const treeLimitMs = 12_000;
/** More than an app has permissions to ask for. A dialog that ignores taps can still ripple at each. */
const maxPromptsInARow = 10;

export function readTree({ driver }: StepContext, { tree }: Snapshot): Promise<Hierarchy | CodedError> {
  return tree.within(treeLimitMs, driver.clock, driver.session.ended);
}

export async function treeOf(context: StepContext, snapshot: Snapshot): Promise<Hierarchy | undefined> {
  const tree = await readTree(context, snapshot);
  return tree instanceof CodedError ? undefined : tree;
}

/**
 * Looks, and again at each change, until `probe` finds something or the time is up. It always looks once. `limit` is
 * in ms, or gives the time that is left.
 */
export async function watchFor<Found>(
  context: StepContext,
  limit: number | (() => number),
  probe: (snapshot: Snapshot) => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  const { driver } = context;
  const timeLeft = typeof limit === "number" ? driver.countdown(limit) : limit;
  let snapshot = await driver.look();
  for (let prompts = 0; ;) {
    const found = await probe(snapshot);
    if (found !== undefined) return found;
    if (driver.session.snapshot !== snapshot) {
      // The probe scrolled, or a pause cut it short: what is there now has not been looked at.
      snapshot = await driver.look();
    } else if (isPrompt(snapshot)) {
      if (++prompts > maxPromptsInARow) handOverPrompt(context);
      else await passPrompt(context, snapshot, await treeOf(context, snapshot));
      snapshot = await driver.look();
    } else if (timeLeft() > 0) {
      snapshot = await driver.lookAfterChange(snapshot, timeLeft());
    } else {
      return undefined;
    }
  }
}

/** The app's own screen, once any permission dialog is out of the way. */
export async function lookPastPrompts(context: StepContext): Promise<Snapshot> {
  return (
    (await watchFor(context, 0, (snapshot) => (isPrompt(snapshot) ? undefined : snapshot))) ??
    context.driver.look()
  );
}
