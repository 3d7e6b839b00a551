import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";
import { flag } from "../../core/schema.ts";
import { checkArguments, noArguments, personCommand } from "../commands/command.ts";
import { describeTool, toolsOf, type ToolCommands } from "./tools.ts";

/** What the page needs to offer WebMCP tools. They read the other commands, so they are added last. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- The API's types are inferred from it.
export function toolCommands(commands: ToolCommands) {
  const tools = toolsOf(commands);
  return {
    tools_offered: personCommand(
      "Says whether the WebMCP tools are switched on.",
      noArguments,
      async (_, { store }) => ({
        offered: (await store.preference("offersTools")) ?? false,
      }),
    ),

    offer_tools: personCommand(
      "Switches the WebMCP tools on or off.",
      v.strictObject({ offered: flag }),
      ({ offered }, { store }) => store.updatePreference("offersTools", () => offered),
    ),

    describe_tools: personCommand("Lists the WebMCP tools, with their schemas.", noArguments, () =>
      tools.map(describeTool),
    ),

    call_tool: personCommand(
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
        checkArguments(tool.schema, args);
        return tool.execute(args, { ...context, caller: "script" });
      },
    ),
  };
}
