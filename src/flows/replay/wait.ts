import type { Snapshot } from "../../agent/observe/snapshot.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { CodedError } from "../../core/messages/errors.ts";
import { handOverPrompt, isPrompt, answerPrompt } from "./permissions.ts";
import type { StepContext } from "./step-context.ts";

/** A step gets one tree however little of its time is left, because a dump takes seconds on a slow phone. */
const treeLimitMs = 12_000;
/**
 * This is more than an app has permissions to ask for. It ends the loop on a dialog that ripples at each tap but
 * stays.
 */
const maxPromptsInARow = 10;

export function readTree({ driver }: StepContext, { tree }: Snapshot): Promise<Hierarchy | CodedError> {
  return tree.within(treeLimitMs, driver.clock, driver.session.ended);
}

export async function treeOf(context: StepContext, snapshot: Snapshot): Promise<Hierarchy | undefined> {
  const tree = await readTree(context, snapshot);
  return tree instanceof CodedError ? undefined : tree;
}

/**
 * Calls `probe` at least once, and again at each change of the screen, until it finds something or the time is up.
 * `limit` is in ms, or is a function that gives the time left.
 */
export async function waitFor<Found>(
  context: StepContext,
  limit: number | (() => number),
  probe: (snapshot: Snapshot) => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  const { driver } = context;
  const timeLeft = typeof limit === "number" ? driver.countdown(limit) : limit;
  let snapshot = await driver.observe();
  for (let prompts = 0; ;) {
    const found = await probe(snapshot);
    if (found !== undefined) return found;
    if (driver.session.snapshot !== snapshot) {
      // The probe scrolled or was interrupted by a pause, so the present screen has not been probed yet.
      snapshot = await driver.observe();
    } else if (isPrompt(snapshot)) {
      if (++prompts > maxPromptsInARow) handOverPrompt(context);
      else await answerPrompt(context, snapshot, await treeOf(context, snapshot));
      snapshot = await driver.observe();
    } else if (timeLeft() > 0) {
      snapshot = await driver.observeAfterChange(snapshot, timeLeft());
    } else {
      return undefined;
    }
  }
}

/** Observes the app's own screen, after dealing with any permission dialog. */
export async function observePastPrompts(context: StepContext): Promise<Snapshot> {
  return (
    (await waitFor(context, 0, (snapshot) => (isPrompt(snapshot) ? undefined : snapshot))) ??
    context.driver.observe()
  );
}
