import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { oneOf, validate } from "../../core/schema.ts";
import { shorten } from "../../core/messages/template.ts";
import type { CommandContext } from "../commands/command.ts";
import { commands, execute } from "../commands/commands.ts";
import { jsonSchemaOf } from "./tool-schema.ts";
import { toolTable, type ToolTraits } from "./tool-table.ts";

/** A tool as WebMCP's `registerTool` takes it, without its function. */
export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; consequentialHint: boolean; untrustedContentHint: boolean };
}

export const tools = (Object.keys(toolTable) as (keyof typeof toolTable)[]).map((name) => {
  const { effect, advice, without = [], kinds = [] }: ToolTraits = toolTable[name];
  const { description, schema } = commands[name];
  const entries: v.ObjectEntries = "entries" in schema ? schema.entries : mergeKinds(schema.options, kinds);
  return {
    name,
    effect,
    description: advice ? `${description} ${advice}` : description,
    schema: v.strictObject(
      Object.fromEntries(Object.entries(entries).filter(([field]) => !without.includes(field))),
    ),
  };
});

/** Many models take no union at the top of a tool's schema. The command still checks which fields go together. */
function mergeKinds(
  options: readonly { entries: v.ObjectEntries & { kind: { literal: string } } }[],
  kinds: string[],
): v.ObjectEntries {
  const fields = options
    .filter(({ entries }) => kinds.includes(entries.kind.literal))
    .flatMap(({ entries: { kind, ...rest } }) => Object.entries(rest));
  return { kind: oneOf(kinds), ...Object.fromEntries(fields) };
}

export function describeTools(): ToolDefinition[] {
  return tools.map(({ name, description, schema, effect }) => ({
    name,
    description,
    inputSchema: jsonSchemaOf(schema),
    annotations: {
      readOnlyHint: effect === "reads",
      consequentialHint: effect === "acts",
      // Any value or error may quote the phone: its name, an app's label, the screen.
      untrustedContentHint: true,
    },
  }));
}

/** The browser passes arguments on unchecked, so what a tool leaves out of its command is refused here. */
export async function callTool(name: string, args: unknown, context: CommandContext): Promise<unknown> {
  if (!(await context.store.preference("offersTools"))) throw createError("tools.off");
  const tool = tools.find((each) => each.name === name);
  if (!tool)
    throw createError("call.unknown", { name: shorten(name, 80), known: Object.keys(toolTable).join(", ") });
  validate(tool.schema, args ?? {}, (problem) => createError("call.arguments", { problem }));
  return execute(name, args, { ...context, caller: "script" });
}
