import type { FlowStep } from "../../core/flow.ts";
import type { FlowOutline, Recording } from "../../core/records/flow-records.ts";
import { referenceOf, usesFlowApp, commandOf, flowCommands } from "../commands/table.ts";
import { nestedSteps } from "../runnable-flow.ts";
import { recordingsOf } from "../recordings.ts";
import { stepSources } from "./edit.ts";
import { readFlow } from "./read.ts";

/** Everything that the page needs to show and edit a flow's steps, since it cannot import the commands. */
export function outlineOf(source: string, recordings: readonly Recording[] = []): FlowOutline {
  const document = readFlow(source);
  const sources = stepSources(source);
  const details: FlowOutline["details"] = {};
  const addDetails = (step: FlowStep, path: string): void => {
    details[path] = {
      yaml: sources[path] ?? "",
      description: commandOf(step).describe(step, document.appId),
      calls: referenceOf(step, "flow")?.name ?? null,
      usesFlowApp: usesFlowApp(step),
      needsModel: commandOf(step).needsModel === true,
      typesOwnText: recordingsOf(step, recordings).some(({ typesOwnText }) => typesOwnText),
      picture: recordingsOf(step, recordings)[0]?.pictures.before ?? null,
    };
    nestedSteps(step).forEach((inner, index) => addDetails(inner, `${path}.${index}`));
  };
  document.steps.forEach((step, index) => addDetails(step, String(index)));
  return { ...document, details, templates: flowCommands.flatMap(({ template }) => template ?? []) };
}
