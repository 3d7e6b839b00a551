import * as v from "valibot";
import type { FlowSummary } from "../../core/records/flow-records.ts";
import { commandOf } from "../../flows/commands/table.ts";
import { matchFlows } from "../../flows/match/match-task.ts";
import { allSteps } from "../../flows/runnable-flow.ts";
import type { Flows } from "../flows/flows.ts";
import { goal } from "../sessions/task-request.ts";
import { command } from "./command.ts";

export interface FlowMatch extends FlowSummary {
  /** The values that the task gives. The other parameters keep their defaults. */
  params: Record<string, string>;
  /** It hands a step to a model, so `run_flow` needs one. */
  needsModel: boolean;
}

export const flowMatchCommands = {
  match_flows: command(
    "Lists the saved flows that do what `task` says, closest first, each with the `params` for `run_flow`. It runs nothing.",
    v.strictObject({ task: goal }),
    async ({ task }, { flows }): Promise<FlowMatch[]> =>
      Promise.all(
        matchFlows(task, await flows.list()).map(async (match) => ({
          ...match,
          needsModel: await needsModel(match.flowId, flows),
        })),
      ),
  ),
};

async function needsModel(flowId: string, flows: Flows): Promise<boolean> {
  const program = await flows.program(await flows.load({ flow: flowId }));
  return program.flows.some(({ document }) =>
    allSteps(document.steps).some((step) => commandOf(step).needsModel),
  );
}
