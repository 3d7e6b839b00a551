import * as v from "valibot";
import { loaded } from "../../core/loaded.ts";
import { flag } from "../../core/schema.ts";
import { command, personOnly } from "../commands/command.ts";
import type { ToolDefinition } from "./tools.ts";

const nothing = v.strictObject({});

/** What the page needs to offer WebMCP tools. Their code loads on demand. */
export const toolCommands = {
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
    command("Lists the WebMCP tools, with their schemas.", nothing, async (): Promise<ToolDefinition[]> =>
      (await loaded(import("./tools.ts"))).describeTools(),
    ),
  ),

  call_tool: personOnly(
    command(
      "Carries out a WebMCP tool's call, as a script and never as the person.",
      v.strictObject({ name: v.string(), args: v.unknown() }),
      async ({ name, args }, context): Promise<unknown> =>
        (await loaded(import("./tools.ts"))).callTool(name, args, context),
    ),
  ),
};
