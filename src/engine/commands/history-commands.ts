import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { flag, oneOf, wholeNumber } from "../../core/schema.ts";
import { dataFormats, writeData } from "../sessions/data-export.ts";
import { cleanUp, idsOf, staleFor } from "../sessions/pruning.ts";
import { chainOf, tasksBefore } from "../sessions/session-chains.ts";
import { searchSchema, sessionMatcher } from "../sessions/session-search.ts";
import { id } from "../sessions/task-request.ts";
import { command, personCommand } from "./command.ts";

const maxListed = 200;
const age = wholeNumber(0, 36_500);

export const historyCommands = {
  get_session: command(
    "Reads a session and its steps from the database.",
    v.strictObject({ sessionId: id }),
    ({ sessionId }, { sessions }) => sessions.detail(sessionId),
  ),

  list_sessions: command(
    "Lists the stored sessions, newest first.",
    v.strictObject({ limit: v.optional(wholeNumber(1, 100_000)) }),
    ({ limit }, { sessions, store }) =>
      sessions.summarize(() =>
        limit === undefined ? store.sessions() : store.searchSessions(() => true, limit),
      ),
  ),

  search_sessions: personCommand(
    "Gives one page of the sessions that match, newest first, and the `earlier` tasks that they follow.",
    searchSchema,
    async ({ after, limit, ...query }, { sessions, store }) => {
      const found = await sessions.summarize(() =>
        store.searchSessions(sessionMatcher(query), limit + 1, after),
      );
      const page = found.slice(0, limit);
      return { sessions: page, hasMore: found.length > limit, earlier: await tasksBefore(page, store) };
    },
  ),

  session_chain: personCommand(
    "Gives the tasks of a session's chain of follow-ups, oldest first.",
    v.strictObject({ sessionId: id }),
    async ({ sessionId }, { sessions, store }) => chainOf(await sessions.summary(sessionId), store),
  ),

  export_data: personCommand(
    "Gives the data of a session, or of several that ran side by side, as a file.",
    v.strictObject({
      sessionIds: v.pipe(v.array(id), v.nonEmpty("must not be empty")),
      format: oneOf(dataFormats),
    }),
    async ({ sessionIds, format }, { sessions }) => ({
      fileName: `tapline-data-${sessionIds.join("").slice(0, 8)}.${format}`,
      text: writeData(await Promise.all(sessionIds.map((each) => sessions.summary(each))), format),
    }),
  ),

  pin_session: personCommand(
    "Keeps a session from being pruned, or lets it be.",
    v.strictObject({ sessionId: id, pinned: flag }),
    ({ sessionId, pinned }, { sessions }) => sessions.pin(sessionId, pinned),
  ),

  delete_sessions: personCommand(
    "Deletes sessions that are not running, pinned or not.",
    v.strictObject({ sessionIds: v.array(id) }),
    async ({ sessionIds }, context) => {
      const alive = await context.sessions.aliveIds();
      if (sessionIds.some((sessionId) => alive.has(sessionId))) throw createError("cleanup.running");
      return cleanUp(sessionIds, false, context);
    },
  ),

  cleanup: command(
    "Deletes the unpinned sessions that stopped at least `olderThanDays` ago, which is the setting `retentionDays` or more. `dryRun` only counts them.",
    v.strictObject({ olderThanDays: v.optional(age), dryRun: v.optional(flag, false) }),
    async ({ olderThanDays, dryRun }, context) => {
      const { retentionDays: days } = await context.store.settings();
      const isScript = context.caller === "script";
      if (days === 0 && (isScript || olderThanDays === undefined)) throw createError("cleanup.keptForGood");
      // Otherwise a script could erase the record of what it has just done.
      if (isScript && (olderThanDays ?? days) < days) throw createError("cleanup.tooRecent", { days });
      return cleanUp(idsOf(await staleFor(olderThanDays ?? days, context)), dryRun, context);
    },
  ),

  preview_cleanup: personCommand(
    "Measures what a clean-up would delete, and names the newest of those sessions.",
    v.strictObject({ olderThanDays: age }),
    async ({ olderThanDays }, context) => {
      const stale = await staleFor(olderThanDays, context);
      const newest = stale
        .slice(-maxListed)
        .reverse()
        .map(({ sessionId, objective, startedAt }) => ({ sessionId, objective, startedAt }));
      return { ...(await cleanUp(idsOf(stale), true, context)), newest };
    },
  ),

  confirm_cleanup: personCommand(
    "Deletes the sessions of a preview, but none that was pinned or resumed since, and none that it did not count.",
    v.strictObject({ olderThanDays: age, sessionIds: v.array(id) }),
    async ({ olderThanDays, sessionIds }, context) => {
      const previewed = new Set(sessionIds);
      const stale = await staleFor(olderThanDays, context);
      return cleanUp(
        idsOf(stale).filter((sessionId) => previewed.has(sessionId)),
        false,
        context,
      );
    },
  ),
};
