import type * as v from "valibot";
import type { Caller } from "../../agent/session/pauses.ts";
import { createError } from "../../core/messages/errors.ts";
import { validate } from "../../core/schema.ts";
import type { EvalRuns } from "../eval/eval-runs.ts";
import type { Services } from "../services.ts";

export interface CommandContext extends Services {
  caller: Caller;
  evalRuns: EvalRuns;
}

export interface Command<Schema extends v.GenericSchema = v.GenericSchema, Value = unknown> {
  description: string;
  schema: Schema;
  /** Scripts cannot call it, and are not told that it exists. */
  personOnly: boolean;
  execute: (args: unknown, context: CommandContext) => Promise<Value>;
}

export function command<Schema extends v.GenericSchema, Value>(
  description: string,
  schema: Schema,
  run: (args: v.InferOutput<Schema>, context: CommandContext) => Value | Promise<Value>,
): Command<Schema, Value> {
  return {
    description,
    schema,
    personOnly: false,
    execute: async (args, context) =>
      run(
        validate(schema, args ?? {}, (problem) => createError("call.arguments", { problem })),
        context,
      ),
  };
}

export function personOnly<Definition extends { personOnly: boolean }>(definition: Definition): Definition {
  return { ...definition, personOnly: true };
}
