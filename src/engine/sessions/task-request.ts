import * as v from "valibot";
import type { Caller } from "../../agent/session/pauses.ts";
import { OutputValidator } from "../../agent/results/output-schema.ts";
import { createError } from "../../core/messages/errors.ts";
import { outputSchema, type OutputSchema } from "../../core/output.ts";
import { grantableClasses } from "../../core/records/approval.ts";
import { endpointSchema } from "../../core/records/profile.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import { flag, nonEmptyText, oneOf } from "../../core/schema.ts";
import { settingsChange } from "../../core/settings-change.ts";
import { loosenedSettings } from "../../core/settings.ts";
import { maxPhonesPerSession } from "../../core/status.ts";
import type { Store } from "../../store/store.ts";

export interface TaskRequest extends Pick<
  SessionRecord,
  | "deviceIds"
  | "groupId"
  | "suiteTask"
  | "objective"
  | "successCriteria"
  | "settings"
  | "policy"
  | "output"
  | "follows"
> {
  caller: Caller;
}

export const id = nonEmptyText(2100);
export const goal = nonEmptyText(8000);

/** A saved profile's name, or an endpoint. */
export const modelSchema = v.lazy((model) =>
  typeof model === "string" ? nonEmptyText(100) : endpointSchema,
);

export const paramValues = v.record(
  v.string(),
  v.pipe(v.union([v.string(), v.number(), flag], "must be text"), v.transform(String)),
  "must be an object",
);

export function phoneList(max: number): v.GenericSchema<string[]> {
  const message =
    max === 1 ? "must be a list of exactly one phone id" : `must be a list of 1 to ${max} phone ids`;
  return v.pipe(
    v.array(id, message),
    v.minLength(1, message),
    v.maxLength(max, message),
    v.check((ids) => new Set(ids).size === ids.length, "must name each phone once"),
  );
}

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

export const taskRequestSchema = v.strictObject({
  deviceIds: phoneList(maxPhonesPerSession),
  successCriteria,
  limits: v.optional(settingsChange),
  askEveryStep: v.optional(flag, false),
  /** The page passes what the person ticked. From a script it is refused. */
  allow: v.optional(v.array(oneOf(grantableClasses)), []),
});

/** The argument of a command whose task can give data. */
export const outputField = { output: v.optional(outputSchema) };

/** A script may set its limits, and may ask for more approvals than the person chose, but never for fewer. */
export async function toTaskRequest(
  objective: string,
  {
    deviceIds,
    successCriteria,
    limits,
    askEveryStep,
    allow,
    output,
  }: v.InferOutput<typeof taskRequestSchema> & { output?: OutputSchema | undefined },
  { store, caller }: { store: Store; caller: Caller },
): Promise<TaskRequest> {
  if (output) OutputValidator.check(output);
  const saved = await store.settings();
  const settings = { ...saved, ...limits };
  if (caller === "script") {
    if (allow.length > 0) throw createError("approval.notForScripts");
    const [name] = loosenedSettings(settings, saved);
    if (name) throw createError("settings.guarded", { name });
  }
  return {
    deviceIds,
    caller,
    objective,
    successCriteria,
    settings,
    policy: { allowed: allow, everyStep: askEveryStep },
    ...(output && { output }),
  };
}
