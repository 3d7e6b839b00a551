import { byId, chainIdOf, type ChainLink } from "../../core/chains.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import type { Store } from "../../store/store.ts";
import type { Sessions } from "./sessions.ts";

function linkOf({ sessionId, objective, startedAt, follows }: ChainLink): ChainLink {
  return { sessionId, objective, startedAt, ...(follows !== undefined && { follows }) };
}

/** The stored tasks that these sessions follow, directly or not, and that are not among them. */
export async function tasksBefore(sessions: readonly ChainLink[], store: Store): Promise<ChainLink[]> {
  const known = byId(sessions);
  for (const { follows } of known.values()) {
    const earlier = follows === undefined || known.has(follows) ? undefined : await store.session(follows);
    if (earlier) known.set(earlier.sessionId, linkOf(earlier));
  }
  return [...known.values()].slice(sessions.length);
}

/** Every stored task of a session's chain, oldest first. */
export async function chainOf(session: SessionRecord, store: Store): Promise<ChainLink[]> {
  const known = byId([linkOf(session), ...(await tasksBefore([session], store))]);
  const chainId = chainIdOf(session, known);
  for (const link of await followUpsSince(known.get(chainId)?.startedAt ?? 0, store))
    known.set(link.sessionId, link);
  return [...known.values()]
    .filter((link) => chainIdOf(link, known) === chainId)
    .sort((a, b) => a.startedAt - b.startedAt);
}

/**
 * Call this before sessions are deleted. The function that it gives closes the gaps afterwards: a task whose
 * predecessor has gone then follows the one before that, so the chain stays together.
 */
export async function prepareRelinking(
  doomedIds: readonly string[],
  { store, sessions }: { store: Store; sessions: Sessions },
): Promise<(deletedIds: readonly string[]) => Promise<void>> {
  const followUps = doomedIds.length > 0 ? await followUpsSince(0, store) : [];
  return async (deletedIds) => {
    const deleted = new Set(deletedIds);
    const gone = byId(followUps.filter(({ sessionId }) => deleted.has(sessionId)));
    for (const link of followUps) {
      if (deleted.has(link.sessionId) || !gone.has(link.follows ?? "")) continue;
      const follows = chainIdOf(link, gone);
      const open = sessions.find(link.sessionId);
      if (open) await open.session.history.save({ follows });
      else {
        const record = await store.session(link.sessionId);
        // Only the tab that runs a session may write it.
        if (record && !(await sessions.aliveIds()).has(link.sessionId))
          await store.saveSession({ ...record, follows });
      }
    }
  };
}

/** The search goes from the newest back and ends at its first match, so older sessions are never read. */
async function followUpsSince(time: number, store: Store): Promise<ChainLink[]> {
  const found: ChainLink[] = [];
  await store.searchSessions((session) => {
    if (session.follows !== undefined) found.push(linkOf(session));
    return session.startedAt < time;
  }, 1);
  return found;
}
