import * as v from "valibot";
import type { Session } from "../agent/session.ts";
import { toObservation } from "../agent/sight.ts";
import { actionSchema } from "../core/actions.ts";
import { fault } from "../core/errors.ts";
import { endpointSchema } from "../core/profile.ts";
import { outcomes } from "../core/records.ts";
import { flag, oneOf, phrase } from "../core/schema.ts";
import { command, type CommandContext } from "./command.ts";
import type { ModelRun } from "./model-run.ts";
import { settingsChange } from "./setup-commands.ts";

const id = phrase(2100);
const goal = phrase(8000);
const oneSession = v.strictObject({ sessionId: id });
const deviceIds = v.strictTuple([id], "must be a list of exactly one phone id");
const successCriteria = v.optional(
  v.union(
    [
      v.pipe(
        goal,
        v.transform((criterion) => [criterion]),
      ),
      v.pipe(v.array(goal), v.maxLength(50)),
    ],
    "must be text or a list of texts",
  ),
  [],
);
const limits = v.optional(settingsChange);

export const sessionCommands = {
  open_session: command(
    "Takes control of a phone for a script.",
    v.strictObject({ deviceIds, objective: goal, successCriteria, limits }),
    async ({ deviceIds: [deviceId], limits, ...rest }, { sessions, store }) => ({
      sessionId: await sessions.openForScript({
        deviceId,
        ...rest,
        settings: { ...(await store.settings()), ...limits },
      }),
    }),
  ),

  observe: command(
    "Gives the settled screen under a new single-use id.",
    v.strictObject({ sessionId: id, deviceId: v.optional(id), elements: v.optional(flag, false) }),
    async ({ elements, ...args }, context) =>
      toObservation(await (await scriptSession(args, context)).observe({ elements })),
  ),

  act: command(
    "Carries out one action on the latest observation, and gives its verdict and the next observation.",
    v.strictObject({ sessionId: id, deviceId: v.optional(id), observationId: id, action: actionSchema }),
    async ({ observationId, action, ...args }, context) => {
      const { verdict, sight } = await (await scriptSession(args, context)).act({ observationId, action });
      return { verdict, observation: toObservation(sight) };
    },
  ),

  close_session: command(
    "Ends a script's session and frees its phone.",
    v.strictObject({
      sessionId: id,
      outcome: oneOf(outcomes),
      summary: v.optional(v.pipe(v.string(), v.maxLength(4000, "must be at most 4000 characters")), ""),
      evidenceObservationIds: v.optional(v.array(id)),
    }),
    async ({ sessionId, outcome, summary }, context) => {
      const session = await scriptSession({ sessionId }, context);
      await session.close(outcome, summary);
      return { outcome: session.record.outcome };
    },
  ),

  run_task: command(
    "Lets a model work on a task, and resolves at the end of the run, whatever its outcome.",
    v.strictObject({
      deviceIds,
      task: goal,
      successCriteria,
      model: v.optional(v.lazy((model) => (typeof model === "string" ? phrase(100) : endpointSchema))),
      limits,
    }),
    async (
      { deviceIds: [deviceId], task, successCriteria, model, limits },
      { sessions, profiles, store },
    ) => {
      const settings = { ...(await store.settings()), ...limits };
      return sessions.runTask(
        { deviceId, objective: task, successCriteria, settings },
        model ?? (await profiles.require(undefined)).name,
      );
    },
  ),

  pause: command(
    "Pauses a model's run before its next input.",
    oneSession,
    async ({ sessionId }, context) => {
      (await modelRun(sessionId, context)).pause(context.caller);
      return {};
    },
  ),

  resume: command(
    "Resumes a paused run from a fresh observation, with another saved model if one is named.",
    v.strictObject({ sessionId: id, model: v.optional(phrase(100)) }),
    async ({ sessionId, model }, context) => {
      const run = await modelRun(sessionId, context);
      const profile = model === undefined ? undefined : await context.profiles.require(model);
      run.resume(context.caller);
      if (profile) run.useProfile(profile.name);
      return {};
    },
  ),

  cancel: command("Stops a session at once.", oneSession, async ({ sessionId }, { sessions }) => {
    const { session } = await sessions.requireOpen(sessionId);
    const stopped = fault("session.stopped");
    await session.close("cancelled", stopped.message, stopped);
    return { outcome: session.record.outcome };
  }),

  get_session: command(
    "Reads a session and its steps from the database.",
    oneSession,
    ({ sessionId }, { sessions }) => sessions.detail(sessionId),
  ),

  list_sessions: command("Lists the stored sessions, newest first.", v.strictObject({}), (_, { sessions }) =>
    sessions.list(),
  ),
};

async function scriptSession(
  { sessionId, deviceId }: { sessionId: string; deviceId?: string | undefined },
  { sessions }: CommandContext,
): Promise<Session> {
  const { session, run } = await sessions.requireOpen(sessionId);
  if (run) throw fault("session.driven");
  if (deviceId !== undefined && !session.record.deviceIds.includes(deviceId))
    throw fault("session.otherPhone", { deviceId });
  return session;
}

async function modelRun(sessionId: string, { sessions }: CommandContext): Promise<ModelRun> {
  const { run } = await sessions.requireOpen(sessionId);
  if (!run) throw fault("session.notRun");
  return run;
}
