import type * as v from "valibot";
import type { Caller } from "../../agent/session/pauses.ts";
import { createError } from "../../core/messages/errors.ts";
import { validate } from "../../core/schema.ts";
import type { LinkCatalog } from "../../links/catalog.ts";
import type { BasicStore } from "../../store/basic-store.ts";
import type { Store } from "../../store/store.ts";
import type { Approvals } from "../sessions/approvals.ts";
import type { Batches } from "../flows/batches.ts";
import type { Devices } from "../devices/devices.ts";
import type { FlowRuns } from "../flows/flow-runs.ts";
import type { Flows } from "../flows/flows.ts";
import type { Holds } from "../access/holds.ts";
import type { ModelProbes } from "../models/model-probes.ts";
import type { ModelRuns } from "../models/model-runs.ts";
import type { Models } from "../models/models.ts";
import type { Ownership } from "../access/ownership.ts";
import type { Profiles } from "../models/profiles.ts";
import type { Sessions } from "../sessions/sessions.ts";

/** The parts that start with the engine. */
export interface BasicContext {
  caller: Caller;
  devices: Devices;
  sessions: Sessions;
  profiles: Profiles;
  models: Models;
  approvals: Approvals;
  holds: Holds;
  ownership: Ownership;
  links: LinkCatalog;
  modelRuns: ModelRuns;
  store: BasicStore;
}

/** With the parts that load on demand. */
export interface CommandContext extends BasicContext {
  store: Store;
  flows: Flows;
  flowRuns: FlowRuns;
  batches: Batches;
  probes: ModelProbes;
}

export interface Command<Schema extends v.GenericSchema, Value, Context = CommandContext> {
  description: string;
  schema: Schema;
  /** Scripts cannot call it, and are not told that it exists. */
  personOnly: boolean;
  execute: (args: unknown, context: Context) => Promise<Value>;
}

function commandsOver<Context>() {
  return <Schema extends v.GenericSchema, Value>(
    description: string,
    schema: Schema,
    run: (args: v.InferOutput<Schema>, context: Context) => Value | Promise<Value>,
  ): Command<Schema, Value, Context> => ({
    description,
    schema,
    personOnly: false,
    execute: async (args, context) =>
      run(
        validate(schema, args ?? {}, (problem) => createError("call.arguments", { problem })),
        context,
      ),
  });
}

export const command = commandsOver<CommandContext>();
/** For `basic-commands.ts`. */
export const basicCommand = commandsOver<BasicContext>();

export function personOnly<Definition extends { personOnly: boolean }>(definition: Definition): Definition {
  return { ...definition, personOnly: true };
}

/** The commands of a table that this caller may use, by name. */
export function allowedFor<Definition extends { personOnly: boolean }>(
  caller: Caller,
  table: Record<string, Definition>,
): Map<unknown, Definition> {
  return new Map(Object.entries(table).filter(([, { personOnly }]) => caller === "person" || !personOnly));
}
