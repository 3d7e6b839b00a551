import * as v from "valibot";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import { nonEmptyText } from "../../core/schema.ts";
import type { PhoneResult } from "../../core/status.ts";
import {
  toTaskRequest,
  taskRequestSchema,
  goal,
  modelSchema,
  paramValues,
  phoneList,
  type TaskRequest,
} from "../sessions/task-request.ts";
import { command, type CommandContext } from "./command.ts";
import { refuseOnePhoneTwice } from "../access/phone-claim.ts";
import type { SessionDetail } from "../sessions/sessions.ts";

const maxPhonesSideBySide = 16;

const schema = v.strictObject({
  ...taskRequestSchema.entries,
  deviceIds: phoneList(maxPhonesSideBySide),
  task: v.optional(goal),
  flow: v.optional(nonEmptyText(2100)),
  yaml: v.optional(v.string("must be text")),
  params: v.optional(paramValues, {}),
  model: v.optional(modelSchema),
  groupId: v.optional(v.pipe(v.string("must be text"), v.uuid("must be a UUID"))),
});

export const groupCommands = {
  run_on_each: command(
    "Runs the same `task`, `flow` or `yaml` on each phone, side by side, and resolves with every phone's result.",
    schema,
    async (args, context) => {
      const { objective, run } = await prepare(args, context);
      refuseOnePhoneTwice(args.deviceIds, context.devices);
      const groupId = args.groupId ?? crypto.randomUUID();
      const taskRequest = await toTaskRequest(objective, args, context);
      const runOn = async (deviceId: string): Promise<PhoneResult> => {
        try {
          const { sessionId, outcome, summary, error } = await run({
            ...taskRequest,
            deviceIds: [deviceId],
            groupId,
          });
          return { deviceId, sessionId, outcome: outcome ?? "unknown", summary, error };
        } catch (thrown) {
          const error = toCodedError(thrown).toJSON();
          const outcome = error.code === "cancelled" ? "cancelled" : "blocked";
          return { deviceId, sessionId: null, outcome, summary: error.message, error };
        }
      };
      return { groupId, results: await Promise.all(args.deviceIds.map(runOn)) };
    },
  ),
};

/** Throws what would stop every phone alike. */
async function prepare(
  { task, flow: name, yaml, params, model }: v.InferOutput<typeof schema>,
  { flows, flowRuns, modelRuns, profiles }: CommandContext,
): Promise<{ objective: string; run: (taskRequest: TaskRequest) => Promise<SessionDetail> }> {
  if ([task, name, yaml].filter((given) => given !== undefined).length !== 1)
    throw createError("group.oneJob");
  if (task !== undefined) {
    if (Object.keys(params).length > 0)
      throw createError("call.arguments", { problem: "only a flow takes params" });
    const chosen = model ?? (await profiles.require(undefined)).name;
    await modelRuns.nameOf(chosen);
    return { objective: task, run: (taskRequest) => modelRuns.run(taskRequest, chosen) };
  }
  const flow = await flows.load(name === undefined ? { yaml: yaml ?? "" } : { flow: name });
  await flowRuns.check(flow, params, model);
  return { objective: flow.name, run: (taskRequest) => flowRuns.run({ flow, params, taskRequest, model }) };
}
