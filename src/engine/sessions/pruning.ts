import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import { chooseStale, deleteSessions, type CleanupReport } from "../../store/cleanup.ts";
import type { Store } from "../../store/store.ts";
import { prepareRelinking } from "./session-chains.ts";
import type { Sessions } from "./sessions.ts";

interface Deps {
  store: Store;
  sessions: Sessions;
  clock: Clock;
}

const dayMs = 86_400_000;

/** Deletes the sessions that are past the retention period, now and then once a day. */
export function keepPruning(deps: Deps): void {
  const prune = (): void =>
    void ignoreErrors(async () => {
      const { retentionDays } = await deps.store.settings();
      const stale = retentionDays === 0 ? [] : await staleFor(retentionDays, deps);
      if (stale.length > 0) await cleanUp(idsOf(stale), false, deps);
    });
  prune();
  setInterval(prune, dayMs);
}

export function staleFor(days: number, { store, sessions, clock }: Deps): Promise<SessionRecord[]> {
  return chooseStale(store, clock.now() - days * dayMs, sessions.aliveIds);
}

export function idsOf(sessions: readonly SessionRecord[]): string[] {
  return sessions.map(({ sessionId }) => sessionId);
}

export async function cleanUp(
  sessionIds: string[],
  dryRun: boolean,
  { store, sessions }: Deps,
): Promise<CleanupReport> {
  const relink = dryRun ? undefined : await prepareRelinking(sessionIds, { store, sessions });
  const report = await deleteSessions(store, sessionIds, sessions.aliveIds, { dryRun });
  // The sessions are gone by now, so a chain that stays split must not make this fail.
  if (relink) await ignoreErrors(() => relink(report.sessionIds));
  if (!dryRun) sessions.announceDeleted(report.sessionIds);
  return report;
}
