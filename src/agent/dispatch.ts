import { withDeadline } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import type { Verdict } from "../core/records.ts";
import type { Settings } from "../core/settings.ts";
import { HeadStart } from "./head-start.ts";
import type { Move } from "./move.ts";
import type { Observer } from "./observer.ts";
import { ScreenWatch } from "./screen-watch.ts";
import { withElements, type Sight } from "./sight.ts";
import type { Stopwatch } from "./stopwatch.ts";
import { judgeCrash } from "./verdicts.ts";

export interface StepResult {
  verdict: Verdict;
  sight: Sight;
}

export interface DispatchContext {
  observer: Observer;
  clock: Clock;
  settings: Settings;
  stopwatch: Stopwatch;
  settleOverride: number | undefined;
  signal: AbortSignal;
}

/** scrcpy logs a refusal at most this often. */
const denialLogIntervalMs = 3000;

/** Sends a cleared move, once; then waits for the screen to settle, and verifies. */
export function dispatch(move: Move, before: Sight, context: DispatchContext): Promise<StepResult> {
  const { settings, settleOverride, signal } = context;
  const limitMs = settings.actionLimitMs + (move.pauseMs ?? 0) + (settleOverride ?? 0);
  const timedOut = (): Error => fault("session.actionLimit", { seconds: Math.round(limitMs / 1000) });
  return withDeadline(limitMs, timedOut, signal, (limited) =>
    sendAndVerify(move, before, { ...context, signal: limited }),
  );
}

async function sendAndVerify(move: Move, before: Sight, context: DispatchContext): Promise<StepResult> {
  const { observer, clock, settings, settleOverride, stopwatch, signal } = context;
  stopwatch.lap("checkMs");
  const { phone } = before;
  const startedAt = clock.now();
  const watch = new ScreenWatch(phone.screen, clock, settings, move.send !== undefined);
  const headStart = new HeadStart(phone, settings, clock, signal);
  let settling;
  try {
    if (move.send) {
      observer.abandonTree();
      await move.send(signal);
      stopwatch.lap("sendMs");
    }
    if (move.pauseMs) await clock.sleep(move.pauseMs, signal);
    settling = await watch.untilSettled(settleOverride ?? settings.settleLimitMs, signal, headStart);
  } finally {
    watch.stop();
    stopwatch.lap("settleMs");
  }
  const deniedSince = startedAt - (settling.changed ? 0 : denialLogIntervalMs);
  if (move.send && !move.startsActivity && phone.input.deniedAt >= deniedSince) throw fault("input.denied");

  const early = headStart.results();
  const [seen, crash] = await Promise.all([
    observer.see(phone, settling.settled, early.answers, early.image),
    early.crash,
  ]);
  const after = move.listsElements ? await withElements(seen, signal) : seen;
  const aftermath = { ...settling, before, after, opens: move.opens };
  const verdict = judgeCrash(crash, aftermath) ?? (await move.judge(aftermath, signal));
  stopwatch.lap("verifyMs");
  return { verdict, sight: after };
}
