import * as v from "valibot";
import type { SessionPhone } from "../../agent/session/session-phone.ts";
import type { Session } from "../../agent/session/session.ts";
import { actionSchema, helpReasons } from "../../core/actions.ts";
import { createError } from "../../core/messages/errors.ts";
import { jsonValue, maxDataLength } from "../../core/output.ts";
import { outcomes } from "../../core/records/outcome.ts";
import { flag, nonEmptyText, oneOf } from "../../core/schema.ts";
import { toObservation } from "../sessions/observation.ts";
import { readStatus } from "../sessions/status.ts";
import { goal, id, outputField, taskRequestSchema, toTaskRequest } from "../sessions/task-request.ts";
import { command, type CommandContext } from "./command.ts";

const oneSession = v.strictObject({ sessionId: id });

export const sessionCommands = {
  open_session: command(
    "Takes control of one to four phones for a script, for ten minutes from each observation or action.",
    v.strictObject({ ...taskRequestSchema.entries, objective: goal, ...outputField }),
    async (args, context) => ({
      sessionId: await context.sessions.openForScript(await toTaskRequest(args.objective, args, context)),
    }),
  ),

  observe: command(
    "Gives the settled screen under a new single-use id.",
    v.strictObject({ sessionId: id, deviceId: v.optional(id), elements: v.optional(flag, false) }),
    async ({ sessionId, ...args }, context) =>
      toObservation(await (await scriptSession(sessionId, context)).observe(args)),
  ),

  act: command(
    "Carries out one action on the latest observation, and gives its verdict and the next observation.",
    v.strictObject({
      sessionId: id,
      deviceId: v.optional(id),
      observationId: id,
      action: actionSchema,
      effect: v.optional(nonEmptyText(1000)),
    }),
    async ({ sessionId, effect, ...intent }, context) => {
      const session = await scriptSession(sessionId, context);
      await session.sessionPhone(intent.deviceId).refuseIfReconnected();
      const { verdict, snapshot } = await session.act({ ...intent, rationale: effect ? { effect } : {} });
      return { verdict, observation: toObservation(snapshot) };
    },
  ),

  request_help: command(
    "Hands a script's phones to the person, with a message. It returns at once; `status` says when they have resumed.",
    v.strictObject({
      sessionId: id,
      reason: v.optional(oneOf(helpReasons), "other"),
      message: nonEmptyText(1000),
    }),
    async ({ sessionId, ...request }, context) => {
      (await scriptSession(sessionId, context)).askPerson(request);
    },
  ),

  status: command(
    "Gives each phone's display and owner, and a session's state, lease and budgets left. It renews no lease.",
    v.strictObject({ sessionId: v.optional(id), deviceId: v.optional(id) }),
    readStatus,
  ),

  close_session: command(
    "Ends a script's session and frees its phones. `completed` needs the latest observation of each as evidence.",
    v.strictObject({
      sessionId: id,
      outcome: oneOf(outcomes),
      summary: v.optional(v.pipe(v.string(), v.maxLength(4000, "must be at most 4000 characters")), ""),
      data: v.optional(jsonValue(maxDataLength)),
      evidenceObservationIds: v.optional(v.array(id)),
    }),
    async ({ sessionId, outcome, summary, data, evidenceObservationIds = [] }, context) => {
      const session = await scriptSession(sessionId, context);
      const isShown = ({ snapshot }: SessionPhone): boolean =>
        snapshot !== undefined &&
        !snapshot.phone.connection.aborted &&
        evidenceObservationIds.includes(snapshot.facts.observationId);
      if (outcome === "completed" && !session.sessionPhones.every(isShown))
        throw createError("finish.noEvidence");
      // The page closes its own sessions straight after their last look.
      if (outcome === "completed" && context.caller === "script") await session.confirmEvidence();
      session.acceptData({ outcome, data });
      await session.close(outcome, summary);
      const { record } = session;
      return {
        outcome: record.outcome,
        ...(record.data !== undefined && { data: record.data, unseen: record.unseen ?? [] }),
      };
    },
  ),

  pause: command(
    "Pauses a session before its next input.",
    oneSession,
    async ({ sessionId }, { sessions, caller }) => {
      (await sessions.requireOpen(sessionId)).session.pauses.begin(caller);
    },
  ),

  resume: command(
    "Resumes a paused or interrupted session from a fresh observation, with another saved model if one is named.",
    v.strictObject({ sessionId: id, model: v.optional(nonEmptyText(100)) }),
    async ({ sessionId, model }, { sessions, profiles, modelRuns, flowRuns, caller }) => {
      if (model !== undefined) await profiles.require(model);
      await sessions.resume(sessionId, caller, model, (stored) =>
        stored.flow
          ? flowRuns.resumeDriver(stored, stored.flow, model)
          : modelRuns.resumeDriver(stored, model),
      );
    },
  ),

  cancel: command(
    "Stops a session at once, or a run that waits for a busy phone.",
    oneSession,
    async ({ sessionId }, { sessions, access, caller }) => {
      const stopped = createError("session.stopped");
      const [waiter] = access.stopWaiting(({ claimant }) => claimant.sessionId === sessionId, stopped);
      if (waiter && !sessions.find(sessionId)) {
        if (caller === "person") await access.hold(waiter.deviceIds);
        return { outcome: "cancelled" as const };
      }
      const open = await sessions.requireOpen(sessionId);
      await sessions.stop(open, caller, stopped);
      return { outcome: open.session.record.outcome };
    },
  ),
};

async function scriptSession(sessionId: string, { sessions, caller }: CommandContext): Promise<Session> {
  const { session, run, isPersonsOwn } = await sessions.requireOpen(sessionId);
  if (run) throw createError("session.driven");
  if (isPersonsOwn && caller === "script") throw createError("session.personsOwn");
  return session;
}
