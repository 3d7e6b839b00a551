import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { clamp } from "../../core/geometry.ts";
import { sendAnywhere } from "./send.ts";
import type { StepContext } from "./step-context.ts";

const longestSettleMs = 60_000;
/** Maestro compares two screenshots in a row, so what rests for longer than this, as a clock does, is no animation. */
const restMs = 300;
const pollIntervalMs = 100;

/** Waits for a still screen, or until the time is up. */
export async function awaitAnimationEnd(context: StepContext, limitMs: number): Promise<void> {
  const timeLeft = context.driver.countdown(limitMs);
  do {
    const settle = clamp(Math.ceil(timeLeft()), 0, longestSettleMs);
    const waited = await sendAnywhere(context, { action: "wait", duration: 0, settle });
    if (!waited) return;
    if (waited.verdict.settled && !(await outlastMotion(context, waited.snapshot, timeLeft))) return;
  } while (timeLeft() > 0);
}

/** A screen settles around what was moving already, such as a spinner. Gives whether there was any such to wait for. */
async function outlastMotion(
  { driver, flow }: StepContext,
  { phone }: Snapshot,
  timeLeft: () => number,
): Promise<boolean> {
  const { clock, session } = driver;
  const isMoving = (): boolean =>
    phone.screen.motion.areas(clock.now()).some(({ longestPauseMs = 0 }) => longestPauseMs < restMs);
  if (flow.document.strict || !isMoving()) return false;
  while (isMoving() && timeLeft() > 0 && !session.pauses.current)
    await clock.sleep(Math.min(pollIntervalMs, timeLeft()), session.ended);
  return true;
}
