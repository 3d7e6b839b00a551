import * as v from "valibot";
import type { Session } from "../agent/session.ts";
import { toObservation } from "../agent/sight.ts";
import { actionSchema } from "../core/actions.ts";
import { grantableClasses } from "../core/approval.ts";
import { fault } from "../core/errors.ts";
import { endpointSchema } from "../core/profile.ts";
import { outcomes } from "../core/records.ts";
import { flag, oneOf, phrase } from "../core/schema.ts";
import { command, type CommandContext } from "./command.ts";
import type { Assignment } from "./sessions.ts";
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

const assignmentSchema = v.strictObject({
  deviceIds,
  successCriteria,
  limits: v.optional(settingsChange),
  askEveryStep: v.optional(flag, false),
  /** The page passes what the person ticked. From a script it is refused. */
  allow: v.optional(v.array(oneOf(grantableClasses)), []),
});

export const sessionCommands = {
  open_session: command(
    "Takes control of a phone for a script.",
    v.strictObject({ ...assignmentSchema.entries, objective: goal }),
    async (args, context) => ({
      sessionId: await context.sessions.openForScript(await assign(args.objective, args, context)),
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
    v.strictObject({
      sessionId: id,
      deviceId: v.optional(id),
      observationId: id,
      action: actionSchema,
      effect: v.optional(phrase(1000)),
    }),
    async ({ observationId, action, effect, ...args }, context) => {
      const { verdict, sight } = await (
        await scriptSession(args, context)
      ).act({ observationId, action, rationale: effect ? { effect } : {} });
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
    async ({ sessionId, outcome, summary, evidenceObservationIds = [] }, context) => {
      const session = await scriptSession({ sessionId }, context);
      const latest = session.sight?.facts.observationId ?? "";
      if (outcome === "completed" && !evidenceObservationIds.includes(latest))
        throw fault("finish.noEvidence");
      await session.close(outcome, summary);
      return { outcome: session.record.outcome };
    },
  ),

  run_task: command(
    "Lets a model work on a task, and resolves at the end of the run, whatever its outcome.",
    v.strictObject({
      ...assignmentSchema.entries,
      task: goal,
      model: v.optional(v.lazy((model) => (typeof model === "string" ? phrase(100) : endpointSchema))),
    }),
    async (args, context) =>
      context.sessions.runTask(
        await assign(args.task, args, context),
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

  resume: command(
    "Resumes a paused or interrupted session from a fresh observation, with another saved model if one is named.",
    v.strictObject({ sessionId: id, model: v.optional(phrase(100)) }),
    async ({ sessionId, model }, { sessions, profiles, caller }) => {
      if (model !== undefined) await profiles.require(model);
      await sessions.resume(sessionId, caller, model);
      return {};
    },
  ),

  cancel: command(
    "Stops a session at once.",
    oneSession,
    async ({ sessionId }, { sessions, holds, caller }) => {
      const { session } = await sessions.requireOpen(sessionId);
      const stopped = fault("session.stopped");
      const holding =
        caller === "person" ? session.record.deviceIds.map((deviceId) => holds.set(deviceId, true)) : [];
      await Promise.all([session.close("cancelled", stopped.message, stopped), ...holding]);
      return { outcome: session.record.outcome };
    },
  ),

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

/** A script may set its limits, and may ask for more approvals than the person chose, but never for fewer. */
async function assign(
  objective: string,
  {
    deviceIds: [deviceId],
    successCriteria,
    limits,
    askEveryStep,
    allow,
  }: v.InferOutput<typeof assignmentSchema>,
  { store, caller }: CommandContext,
): Promise<Assignment> {
  const saved = await store.settings();
  const settings = { ...saved, ...limits };
  if (caller === "script") {
    if (allow.length > 0) throw fault("approval.notForScripts");
    // Without the tree no target can be checked, so switching it off would let every tap through.
    if (saved.uncheckedTargets === "ask" || (settings.tree === "off" && saved.tree !== "off"))
      settings.uncheckedTargets = "ask";
  }
  return {
    deviceId,
    caller,
    objective,
    successCriteria,
    settings,
    policy: { allowed: allow, everyStep: askEveryStep },
  };
}
