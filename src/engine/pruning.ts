import { quietly } from "../core/abort.ts";
import { systemClock } from "../core/clock.ts";
import type { SessionRecord } from "../core/records.ts";
import { chooseStale, deleteSessions, type CleanupReport } from "../store/cleanup.ts";
import type { BasicContext } from "./command.ts";
import { aliveSessionIds } from "./session-locks.ts";

const dayMs = 86_400_000;

type Parts = Pick<BasicContext, "store" | "sessions">;

/** Prunes when the engine starts, and daily for as long as it lives. */
export function keepPruning(parts: Parts): void {
  const prune = (): void =>
    void quietly(async () => {
      const { retentionDays } = await parts.store.settings();
      if (retentionDays > 0) await cleanUp(await staleFor(retentionDays, parts), false, parts);
    });
  prune();
  setInterval(prune, dayMs);
}

export function staleFor(days: number, { store }: Parts): Promise<SessionRecord[]> {
  return chooseStale(store, systemClock.now() - days * dayMs, aliveSessionIds);
}

export async function cleanUp(
  stale: readonly SessionRecord[],
  dryRun: boolean,
  { store, sessions }: Parts,
): Promise<CleanupReport> {
  const report = await deleteSessions(
    store,
    stale.map(({ sessionId }) => sessionId),
    aliveSessionIds,
    { dryRun },
  );
  if (!dryRun) sessions.announceDeleted(report.sessionIds);
  return report;
}
