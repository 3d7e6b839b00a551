import * as v from "valibot";
import { quietly } from "../core/abort.ts";
import { systemClock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import { flag, wholeNumber } from "../core/schema.ts";
import { chooseStale, deleteSessions, type CleanupReport } from "../store/cleanup.ts";
import { command, type CommandContext } from "./command.ts";
import { aliveSessionIds } from "./session-locks.ts";

const dayMs = 86_400_000;

export const dataCommands = {
  cleanup: command(
    "Deletes the unpinned sessions that stopped at least `olderThanDays` ago, which is the setting `retentionDays` or more. `dryRun` only counts them.",
    v.strictObject({ olderThanDays: v.optional(wholeNumber(0, 36_500)), dryRun: v.optional(flag, false) }),
    async ({ olderThanDays, dryRun }, context) => {
      const { retentionDays: days } = await context.store.settings();
      const isScript = context.caller === "script";
      if (days === 0 && (isScript || olderThanDays === undefined)) throw fault("cleanup.keptForGood");
      // Otherwise a script could erase the record of what it has just done.
      if (isScript && (olderThanDays ?? days) < days) throw fault("cleanup.tooRecent", { days });
      return cleanUp(olderThanDays ?? days, dryRun, context);
    },
  ),
};

type Parts = Pick<CommandContext, "store" | "sessions">;

/** Prunes when the engine starts, and daily for as long as it lives. */
export function keepPruning(parts: Parts): void {
  const prune = (): void =>
    void quietly(async () => {
      const { retentionDays } = await parts.store.settings();
      if (retentionDays > 0) await cleanUp(retentionDays, false, parts);
    });
  prune();
  setInterval(prune, dayMs);
}

async function cleanUp(days: number, dryRun: boolean, { store, sessions }: Parts): Promise<CleanupReport> {
  const stale = await chooseStale(store, systemClock.now() - days * dayMs, aliveSessionIds);
  const report = await deleteSessions(
    store,
    stale.map(({ sessionId }) => sessionId),
    aliveSessionIds,
    { dryRun },
  );
  if (!dryRun) sessions.announceDeleted(report.sessionIds);
  return report;
}
