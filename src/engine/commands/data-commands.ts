import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { flag, wholeNumber } from "../../core/schema.ts";
import { id } from "../sessions/task-request.ts";
import { command, personOnly } from "./command.ts";
import { cleanUp, staleFor } from "../sessions/pruning.ts";

const maxListed = 200;
const age = wholeNumber(0, 36_500);

export const dataCommands = {
  cleanup: command(
    "Deletes the unpinned sessions that stopped at least `olderThanDays` ago, which is the setting `retentionDays` or more. `dryRun` only counts them.",
    v.strictObject({ olderThanDays: v.optional(age), dryRun: v.optional(flag, false) }),
    async ({ olderThanDays, dryRun }, context) => {
      const { retentionDays: days } = await context.store.settings();
      const isScript = context.caller === "script";
      if (days === 0 && (isScript || olderThanDays === undefined)) throw createError("cleanup.keptForGood");
      // Otherwise a script could erase the record of what it has just done.
      if (isScript && (olderThanDays ?? days) < days) throw createError("cleanup.tooRecent", { days });
      return cleanUp(await staleFor(olderThanDays ?? days, context), dryRun, context);
    },
  ),

  preview_cleanup: personOnly(
    command(
      "Measures what a clean-up would delete, and names the newest of those sessions.",
      v.strictObject({ olderThanDays: age }),
      async ({ olderThanDays }, context) => {
        const stale = await staleFor(olderThanDays, context);
        const newest = stale
          .slice(-maxListed)
          .reverse()
          .map(({ sessionId, objective, startedAt }) => ({ sessionId, objective, startedAt }));
        return { ...(await cleanUp(stale, true, context)), newest };
      },
    ),
  ),

  confirm_cleanup: personOnly(
    command(
      "Deletes the sessions of a preview, but none that was pinned or resumed since, and none that it did not count.",
      v.strictObject({ olderThanDays: age, sessionIds: v.array(id) }),
      async ({ olderThanDays, sessionIds }, context) => {
        const previewed = new Set(sessionIds);
        const stale = await staleFor(olderThanDays, context);
        return cleanUp(
          stale.filter(({ sessionId }) => previewed.has(sessionId)),
          false,
          context,
        );
      },
    ),
  ),
};
