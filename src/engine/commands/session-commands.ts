import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { toTaskRequest, taskRequestSchema, goal, id, modelSchema } from "../sessions/task-request.ts";
import { command, personOnly } from "./command.ts";
import { searchSchema, sessionMatcher } from "../sessions/session-search.ts";

const oneSession = v.strictObject({ sessionId: id });

export const sessionCommands = {
  run_task: command(
    "Lets a model work on a task over one to four phones, and resolves at the end of the run, whatever its outcome.",
    v.strictObject({
      ...taskRequestSchema.entries,
      task: goal,
      model: v.optional(modelSchema),
    }),
    async (args, context) =>
      context.modelRuns.run(
        await toTaskRequest(args.task, args, context),
        args.model ?? (await context.profiles.require(undefined)).name,
      ),
  ),

  pause: command(
    "Pauses a session before its next input.",
    oneSession,
    async ({ sessionId }, { sessions, caller }) => {
      (await sessions.requireOpen(sessionId)).session.pauses.begin(caller);
      return {};
    },
  ),

  cancel: command(
    "Stops a session at once, or a run that waits for a busy phone.",
    oneSession,
    async ({ sessionId }, { sessions, holds, caller }) => {
      const stopped = createError("session.stopped");
      const waiters = sessions.admissions.waiters.filter(({ claimant }) => claimant.sessionId === sessionId);
      for (const { stop } of waiters) stop(stopped);
      if (waiters[0] && !sessions.find(sessionId)) {
        if (caller === "person")
          await Promise.all(waiters[0].deviceIds.map((deviceId) => holds.set(deviceId, true)));
        return { outcome: "cancelled" as const };
      }
      const open = await sessions.requireOpen(sessionId);
      await sessions.stop(open, caller, stopped);
      return { outcome: open.session.record.outcome };
    },
  ),

  get_session: command(
    "Reads a session and its steps from the database.",
    oneSession,
    ({ sessionId }, { sessions }) => sessions.detail(sessionId),
  ),

  search_sessions: personOnly(
    command(
      "Gives one page of the sessions that match, newest first.",
      searchSchema,
      async ({ after, limit, ...query }, { sessions, store }) => {
        const found = await sessions.summarize(() =>
          store.searchSessions(sessionMatcher(query), limit + 1, after),
        );
        return { sessions: found.slice(0, limit), hasMore: found.length > limit };
      },
    ),
  ),
};
