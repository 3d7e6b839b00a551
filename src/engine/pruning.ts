import { quietly } from "../core/abort.ts";
import { systemClock } from "../core/clock.ts";
import type { BasicContext } from "./command.ts";

const dayMs = 86_400_000;

export type PruningParts = Pick<BasicContext, "store" | "sessions">;

/** Prunes when the engine starts, and daily for as long as it lives. */
export function keepPruning(parts: PruningParts): void {
  const prune = (): void =>
    void quietly(async () => {
      const { retentionDays } = await parts.store.settings();
      if (retentionDays === 0 || (await parts.store.sessions(daysAgo(retentionDays))).length === 0) return;
      const { cleanUp, staleFor } = await import("./stale-sessions.ts");
      await cleanUp(await staleFor(retentionDays, parts), false, parts);
    });
  prune();
  setInterval(prune, dayMs);
}

export function daysAgo(days: number): number {
  return systemClock.now() - days * dayMs;
}
