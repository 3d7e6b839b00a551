import type { SessionRecord } from "../core/records.ts";
import { chooseStale, deleteSessions, type CleanupReport } from "../store/cleanup.ts";
import { daysAgo, type PruningParts } from "./pruning.ts";
import { aliveSessionIds } from "./session-locks.ts";

export function staleFor(days: number, { store }: PruningParts): Promise<SessionRecord[]> {
  return chooseStale(store, daysAgo(days), aliveSessionIds);
}

export async function cleanUp(
  stale: readonly SessionRecord[],
  dryRun: boolean,
  { store, sessions }: PruningParts,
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
