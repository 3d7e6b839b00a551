import * as v from "valibot";
import type { FlowSummary } from "../../core/records/flow-records.ts";
import { commandOf, textsOf } from "../../flows/commands/table.ts";
import { keepsFormerValue, matchFlows } from "../../flows/match/match-task.ts";
import { allSteps } from "../../flows/runnable-flow.ts";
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
    async ({ task }, { flows }): Promise<FlowMatch[]> => {
      const found: FlowMatch[] = [];
      for (const match of matchFlows(task, await flows.list())) {
        const program = await flows.program(await flows.load({ flow: match.flowId }));
        const steps = program.flows.flatMap(({ document }) => allSteps(document.steps));
        const texts = steps.flatMap(textsOf).map(({ text }) => text);
        if (!keepsFormerValue(match, texts))
          found.push({ ...match, needsModel: steps.some((step) => commandOf(step).needsModel) });
      }
      return found;
    },
  ),
};
