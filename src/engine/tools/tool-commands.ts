import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";
import { flag, validate } from "../../core/schema.ts";
import { command, personOnly } from "../commands/command.ts";
import { describeTool, toolsOf, type ToolCommands } from "./tools.ts";

const nothing = v.strictObject({});

/** What the page needs to offer WebMCP tools. They read the other commands, so they are added last. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- The API's types are inferred from it.
export function toolCommands(commands: ToolCommands) {
  const tools = toolsOf(commands);
  return {
    tools_offered: personOnly(
      command("Says whether the WebMCP tools are switched on.", nothing, async (_, { store }) => ({
        offered: (await store.preference("offersTools")) ?? false,
      })),
    ),

    offer_tools: personOnly(
      command(
        "Switches the WebMCP tools on or off.",
        v.strictObject({ offered: flag }),
        async ({ offered }, { store }) => {
          await store.updatePreference("offersTools", () => offered);
          return {};
        },
      ),
    ),

    describe_tools: personOnly(
      command("Lists the WebMCP tools, with their schemas.", nothing, () => tools.map(describeTool)),
    ),

    call_tool: personOnly(
      command(
        "Carries out a WebMCP tool's call, as a script and never as the person.",
        v.strictObject({ name: v.string(), args: v.unknown() }),
        async ({ name, args }, context): Promise<unknown> => {
          if (!(await context.store.preference("offersTools"))) throw createError("tools.off");
          const tool = tools.find((each) => each.name === name);
          if (!tool) {
            const known = tools.map((each) => each.name).join(", ");
            throw createError("call.unknown", { name: shorten(name, 80), known });
          }
          // The browser does not check arguments, so those that the tool leaves out of its command are refused here.
          validate(tool.schema, args ?? {}, (problem) => createError("call.arguments", { problem }));
          return tool.execute(args, { ...context, caller: "script" });
        },
      ),
    ),
  };
}
