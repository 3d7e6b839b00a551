import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { flag, nonEmptyText, wholeNumber } from "../../core/schema.ts";
import { deleteSessions } from "../../store/cleanup.ts";
import { id } from "../sessions/task-request.ts";
import { command, personOnly } from "./command.ts";

export const historyCommands = {
  resume: command(
    "Resumes a paused or interrupted session from a fresh observation, with another saved model if one is named.",
    v.strictObject({ sessionId: id, model: v.optional(nonEmptyText(100)) }),
    async ({ sessionId, model }, { sessions, profiles, modelRuns, flowRuns, caller }) => {
      if (model !== undefined) await profiles.require(model);
      await sessions.resume(sessionId, caller, model, (stored) =>
        stored.flow ? flowRuns.takeUp(stored, stored.flow, model) : modelRuns.takeUp(stored, model),
      );
      return {};
    },
  ),

  list_sessions: command(
    "Lists the stored sessions, newest first.",
    v.strictObject({ limit: v.optional(wholeNumber(1, 100_000)) }),
    ({ limit }, { sessions, store }) =>
      sessions.summarize(() =>
        limit === undefined ? store.sessions() : store.searchSessions(() => true, limit),
      ),
  ),

  pin_session: personOnly(
    command(
      "Keeps a session from being pruned, or lets it be.",
      v.strictObject({ sessionId: id, pinned: flag }),
      async ({ sessionId, pinned }, { sessions }) => {
        await sessions.pin(sessionId, pinned);
        return {};
      },
    ),
  ),

  delete_sessions: personOnly(
    command(
      "Deletes sessions that are not running, pinned or not.",
      v.strictObject({ sessionIds: v.array(id) }),
      async ({ sessionIds }, { store, sessions }) => {
        const alive = await sessions.aliveIds();
        if (sessionIds.some((sessionId) => alive.has(sessionId))) throw createError("cleanup.running");
        const report = await deleteSessions(store, sessionIds, sessions.aliveIds);
        sessions.announceDeleted(report.sessionIds);
        return report;
      },
    ),
  ),
};
