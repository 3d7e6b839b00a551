import { ignoreErrors } from "../../core/async/abort.ts";
import { loaded } from "../../core/loaded.ts";
import { systemClock } from "../../core/async/clock.ts";
import { migrateDeviceIds } from "../../store/device-id-migration.ts";
import type { BasicContext } from "../commands/command.ts";

const dayMs = 86_400_000;

/** Prunes when the engine starts, and daily for as long as it lives. */
export function keepPruning({ store, sessions }: Pick<BasicContext, "store" | "sessions">): void {
  // Before the engine's first read, which then waits for it.
  void ignoreErrors(migrateDeviceIds);
  const prune = (): void =>
    void ignoreErrors(async () => {
      const { retentionDays } = await store.settings();
      if (retentionDays === 0 || (await store.sessions(daysAgo(retentionDays))).length === 0) return;
      await (await loaded(import("./stale-sessions.ts"))).prune(retentionDays, sessions);
    });
  prune();
  setInterval(prune, dayMs);
}

export function daysAgo(days: number): number {
  return systemClock.now() - days * dayMs;
}
