import type { Clock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import type { Verdict } from "../core/records.ts";
import { guard } from "./guard.ts";
import type { Move } from "./move.ts";
import type { Observer } from "./observer.ts";
import { ScreenWatch } from "./screen-watch.ts";
import { withElements, type Sight } from "./sight.ts";
import { judgeCrash } from "./verdicts.ts";

export interface StepResult {
  verdict: Verdict;
  sight: Sight;
}

export interface DispatchContext {
  observer: Observer;
  clock: Clock;
  settleLimitMs: number;
  signal: AbortSignal;
  /** Calls off the parts of an action that are not yet sent. */
  withdrawn: AbortSignal | undefined;
}

/** scrcpy logs a refusal at most this often. */
const denialLogIntervalMs = 3000;

/** Sends a guarded move, once; then waits for the screen to settle, and verifies. */
export async function dispatch(move: Move, before: Sight, context: DispatchContext): Promise<StepResult> {
  const { observer, clock, settleLimitMs, signal } = context;
  const { phone } = before;
  const startedAt = clock.now();
  const watch = new ScreenWatch(phone.screen, clock, move.send !== undefined);
  let settling;
  try {
    if (move.send) {
      observer.abandonTree();
      await move.send(signal);
    }
    if (move.pauseMs) await clock.sleep(move.pauseMs, signal);
    settling = await watch.untilSettled(settleLimitMs, signal);
  } finally {
    watch.stop();
  }
  const deniedSince = startedAt - (settling.changed ? 0 : denialLogIntervalMs);
  if (move.send && !move.startsActivity && phone.input.deniedAt >= deniedSince) throw fault("input.denied");

  const [seen, crash] = await Promise.all([
    observer.see(phone, settling.settled, signal),
    phone.readNewCrash(signal),
  ]);
  const after = move.listsElements ? await withElements(seen, signal) : seen;
  const aftermath = { ...settling, before, after, opens: move.opens };
  const verdict = judgeCrash(crash, aftermath) ?? (await move.judge(aftermath, signal));

  const next = await move.followUp?.(verdict, after, signal);
  if (!next) return { verdict, sight: after };
  try {
    await guardLater(next, after, after, context);
  } catch (error) {
    // The first part did happen, and the planner must hear that rather than "nothing was sent".
    if (signal.aborted || !next.ifSkipped) throw error;
    return { verdict: { ...verdict, status: "failed", ...next.ifSkipped }, sight: after };
  }
  return dispatch(next, after, context);
}

/** The guard for a later part of one action, which seconds may separate from the first. */
export async function guardLater(
  move: Move,
  decidedOn: Sight,
  latest: Sight,
  context: DispatchContext,
): Promise<void> {
  if (latest.facts.touchedByPerson) throw fault("guard.touched");
  await guard(decidedOn, move.premise, context);
  context.withdrawn?.throwIfAborted();
}
