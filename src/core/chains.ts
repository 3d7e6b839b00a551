import type { SessionRecord } from "./records/records.ts";

/** A task in a chain of follow-ups. */
export type ChainLink = Pick<SessionRecord, "sessionId" | "objective" | "startedAt" | "follows">;

/** The id of the task that began a session's chain. That task may have been deleted. */
export function chainIdOf(link: ChainLink, known: ReadonlyMap<string, ChainLink>): string {
  const passed = new Set([link.sessionId]);
  let id = link.sessionId;
  for (let next = link.follows; next !== undefined; next = known.get(id)?.follows) {
    // Imported sessions can follow each other in a circle.
    if (passed.has(next)) return next;
    passed.add((id = next));
  }
  return id;
}

export function byId<Link extends ChainLink>(links: readonly Link[]): Map<string, Link> {
  return new Map(links.map((link) => [link.sessionId, link]));
}

/**
 * Gathers sessions that are listed newest first into chains. A chain takes the place of its newest task, and lists its
 * oldest first. `earlier` holds the tasks that they follow and that are not listed.
 */
export function groupChains<Link extends ChainLink>(
  listed: readonly Link[],
  earlier: readonly ChainLink[],
): Link[][] {
  const known = byId([...earlier, ...listed]);
  const chains = new Map<string, Link[]>();
  for (const link of listed) {
    const chainId = chainIdOf(link, known);
    chains.set(chainId, [link, ...(chains.get(chainId) ?? [])]);
  }
  return [...chains.values()];
}
