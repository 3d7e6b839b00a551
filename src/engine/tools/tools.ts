import * as v from "valibot";
import { oneOf } from "../../core/schema.ts";
import type { Command } from "../commands/command.ts";
import { jsonSchemaOf } from "./tool-schema.ts";
import { toolTable, type ToolTraits } from "./tool-table.ts";

/** A tool as WebMCP's `registerTool` takes it, without its function. */
export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; consequentialHint: boolean; untrustedContentHint: boolean };
}

interface KindSchema {
  entries: v.ObjectEntries & { kind: { literal: string } };
}

/** The commands that the tools need. Each takes an object, or a union of objects by `kind`. */
export type ToolCommands = Record<
  keyof typeof toolTable,
  Command<v.GenericSchema & ({ entries: v.ObjectEntries } | { options: readonly KindSchema[] })>
>;

export interface Tool extends Pick<Command, "description" | "execute"> {
  name: string;
  effect: ToolTraits["effect"];
  schema: v.StrictObjectSchema<v.ObjectEntries, undefined>;
}

export function toolsOf(commands: ToolCommands): Tool[] {
  return (Object.keys(toolTable) as (keyof typeof toolTable)[]).map((name) => {
    const { effect, advice, without = [], kinds = [] }: ToolTraits = toolTable[name];
    const { description, schema, execute } = commands[name];
    const entries: v.ObjectEntries = "entries" in schema ? schema.entries : mergeKinds(schema.options, kinds);
    return {
      name,
      effect,
      execute,
      description: advice ? `${description} ${advice}` : description,
      schema: v.strictObject(
        Object.fromEntries(Object.entries(entries).filter(([field]) => !without.includes(field))),
      ),
    };
  });
}

/** Many models take no union at the top of a tool's schema. The command still checks which fields go together. */
function mergeKinds(options: readonly KindSchema[], kinds: string[]): v.ObjectEntries {
  const fields = options
    .filter(({ entries }) => kinds.includes(entries.kind.literal))
    .flatMap(({ entries: { kind, ...rest } }) => Object.entries(rest));
  return { kind: oneOf(kinds), ...Object.fromEntries(fields) };
}

export function describeTool({ name, description, schema, effect }: Tool): ToolDefinition {
  return {
    name,
    description,
    inputSchema: jsonSchemaOf(schema),
    annotations: {
      readOnlyHint: effect === "reads",
      consequentialHint: effect === "acts",
      // Any value or error may quote the phone: its name, an app's label, the screen.
      untrustedContentHint: true,
    },
  };
}
