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
}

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
  if (move.send && !settling.changed && phone.input.wasDeniedSince(startedAt)) throw fault("input.denied");

  const [seen, crash] = await Promise.all([
    observer.see(phone, settling.settled, signal),
    phone.readNewCrash(signal),
  ]);
  const after = move.listsElements ? await withElements(seen, signal) : seen;
  const aftermath = { ...settling, before, after, opens: move.opens };
  const verdict = judgeCrash(crash, aftermath) ?? (await move.judge(aftermath, signal));

  const next = await move.followUp?.(verdict, after, signal);
  if (!next) return { verdict, sight: after };
  await guard(after, next.premise, context);
  return dispatch(next, after, context);
}
