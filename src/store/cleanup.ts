import { rowsLeft } from "../core/records/batch.ts";
import type { SessionRecord } from "../core/records/records.ts";
import type { Footprint } from "./session-eraser.ts";
import type { Store } from "./store.ts";

/** Gives the ids of the sessions that some tab is running at this moment. */
export type FindRunning = () => Promise<ReadonlySet<string>>;

export interface CleanupReport extends Footprint {
  dryRun: boolean;
  sessions: number;
  sessionIds: string[];
}

/** The sessions that stopped by this time and that neither a pin nor an unfinished batch keeps, oldest first. */
export async function chooseStale(
  store: Store,
  stoppedBy: number,
  findRunning: FindRunning,
): Promise<SessionRecord[]> {
  // This runs at every start, beside the first page's own reads, so it leaves the recent ones unread.
  const sessions = (await store.sessions(stoppedBy)).reverse();
  const running = await findRunning();
  const unfinished = (await store.batches.all()).filter(({ counts }) => rowsLeft(counts) > 0);
  const rows = await Promise.all(unfinished.map(({ batchId }) => store.batches.rows(batchId)));
  const needed = new Set(rows.flat().map(({ sessionId }) => sessionId));

  const stale: SessionRecord[] = [];
  for (const session of sessions) {
    const { sessionId, startedAt, endedAt, pinned, importedAt = 0 } = session;
    if (pinned || importedAt > stoppedBy) continue;
    if (running.has(sessionId) || needed.has(sessionId)) continue;
    // An interrupted session has no end, and may have been resumed long after its start.
    const stoppedAt = endedAt ?? (await store.eraser.lastStepAt(sessionId)) ?? startedAt;
    if (stoppedAt <= stoppedBy) stale.push(session);
  }
  return stale;
}

/** Deletes each session by itself, or with `dryRun` only measures it. */
export async function deleteSessions(
  store: Store,
  sessionIds: readonly string[],
  findRunning: FindRunning,
  { dryRun = false } = {},
): Promise<CleanupReport> {
  const report: CleanupReport = { dryRun, sessions: 0, screenshots: 0, bytes: 0, sessionIds: [] };
  for (const sessionId of sessionIds) {
    // A tab may have resumed it since it was chosen.
    if ((await findRunning()).has(sessionId)) continue;
    const { screenshots, bytes } = await store.eraser[dryRun ? "measure" : "erase"](sessionId);
    report.sessions += 1;
    report.screenshots += screenshots;
    report.bytes += bytes;
    report.sessionIds.push(sessionId);
  }
  return report;
}
