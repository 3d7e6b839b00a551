import { deferred } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { Settings } from "../../core/settings.ts";
import { isNewPage } from "../../vision/difference.ts";
import { untilStill } from "../observe/screen-watch.ts";
import type { Snapshot } from "../observe/snapshot.ts";

/**
 * Whether another page replaces the observed one just after the observation. After `latePageMs`, most of the
 * model's time is already spent, and the guard protects the action anyway.
 */
export async function pageArrivesLate(
  snapshot: Snapshot,
  settings: Settings,
  clock: Clock,
  signal: AbortSignal,
): Promise<boolean> {
  const { screen } = snapshot.phone;
  const windowMs = settings.latePageMs;
  const isReplaced = (): boolean => isNewPage(snapshot.frame.grid, screen.latest.grid, snapshot.ambient);
  const replaced = deferred<boolean>();
  const unwatch = screen.watch(() => {
    if (isReplaced()) replaced.resolve(true);
  });
  try {
    const timeUp = (): Promise<boolean> => clock.sleep(windowMs, signal).then(() => false);
    if (!isReplaced() && !(await Promise.race([replaced.promise, timeUp()]))) return false;
    return (await untilStill(screen, clock, settings, windowMs, signal)) && isReplaced();
  } finally {
    unwatch();
  }
}
