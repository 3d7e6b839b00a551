import type { SessionRecord } from "../../core/records/records.ts";
import { chooseStale, deleteSessions, type CleanupReport } from "../../store/cleanup.ts";
import { Store } from "../../store/store.ts";
import type { CommandContext } from "../commands/command.ts";
import { daysAgo } from "./pruning.ts";
import { aliveSessionIds } from "./session-locks.ts";

type Deps = Pick<CommandContext, "store" | "sessions">;

export async function prune(days: number, sessions: Deps["sessions"]): Promise<void> {
  const parts = { store: new Store(), sessions };
  await cleanUp(await staleFor(days, parts), false, parts);
}

export function staleFor(days: number, { store }: Deps): Promise<SessionRecord[]> {
  return chooseStale(store, daysAgo(days), aliveSessionIds);
}

export async function cleanUp(
  stale: readonly SessionRecord[],
  dryRun: boolean,
  { store, sessions }: Deps,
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
