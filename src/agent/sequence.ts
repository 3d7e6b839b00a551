import type { SingleAction } from "../core/actions.ts";
import { toFault } from "../core/errors.ts";
import { note } from "../core/notes.ts";
import { dispatch, guardLater, type DispatchContext, type StepResult } from "./dispatch.ts";
import type { Move } from "./move.ts";
import { prepareMove } from "./moves.ts";
import type { Sight } from "./sight.ts";

/** Carries out actions that were all chosen on one observation, and stops at the first surprise. */
export async function dispatchSequence(
  actions: readonly SingleAction[],
  first: Move,
  origin: Sight,
  context: DispatchContext,
): Promise<StepResult> {
  const limitFor = (action: SingleAction | undefined): DispatchContext => ({
    ...context,
    settleLimitMs: action?.settle ?? context.settleLimitMs,
  });
  let result = await dispatch(first, origin, limitFor(actions[0]));
  let ran = 1;
  const stopped = (reason: string): StepResult => ({
    sight: result.sight,
    verdict: {
      ...result.verdict,
      status: "failed",
      ran,
      ...note("verdict.sequenceStopped", { ran, total: actions.length, reason }),
    },
  });

  for (const action of actions.slice(1)) {
    const { verdict, sight } = result;
    if (verdict.status === "failed" || verdict.status === "no_effect") return stopped(verdict.message);
    let move: Move;
    try {
      // Ids and targets are those of the first observation; the field to type into is whichever has the focus now.
      move = await prepareMove(
        action,
        { ...sight, ...(origin.listed && { listed: origin.listed }) },
        context.clock,
        context.signal,
      );
      await guardLater(move, move.premise.needs === "target" ? origin : sight, sight, context);
    } catch (error) {
      context.signal.throwIfAborted();
      return stopped(`The next was refused: ${toFault(error).message}`);
    }
    result = await dispatch(move, sight, limitFor(action));
    ran++;
  }
  const { verdict, sight } = result;
  return {
    sight,
    verdict: { ...verdict, ran, ...note("verdict.sequenceDone", { total: ran, last: verdict.message }) },
  };
}
