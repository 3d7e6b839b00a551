import * as v from "valibot";
import { systemClock } from "../core/clock.ts";
import { fault } from "../core/errors.ts";
import { flag, wholeNumber } from "../core/schema.ts";
import { chooseStale, deleteSessions } from "../store/cleanup.ts";
import { command } from "./command.ts";
import { aliveSessionIds } from "./session-locks.ts";

const keptDays = 7;
const dayMs = 86_400_000;

export const dataCommands = {
  cleanup: command(
    `Deletes the sessions that stopped at least \`olderThanDays\` ago (${keptDays}, or more), with their steps and screenshots. \`dryRun\` only counts them.`,
    v.strictObject({
      olderThanDays: v.optional(wholeNumber(0, 36_500), keptDays),
      dryRun: v.optional(flag, false),
    }),
    async ({ olderThanDays, dryRun }, { store, caller }) => {
      // Otherwise a script could erase the record of what it has just done.
      if (caller === "script" && olderThanDays < keptDays)
        throw fault("cleanup.tooRecent", { days: keptDays });
      const stale = await chooseStale(store, systemClock.now() - olderThanDays * dayMs, aliveSessionIds);
      const sessionIds = stale.map(({ sessionId }) => sessionId);
      return deleteSessions(store, sessionIds, aliveSessionIds, { dryRun });
    },
  ),
};
