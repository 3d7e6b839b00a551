import type { FlowDocument, FlowStep } from "../../core/flow.ts";
import { createError } from "../../core/messages/errors.ts";
import { commandOf, namesSetBy, textsOf } from "../commands/table.ts";
import { allSteps, envOf, nestedSteps } from "../runnable-flow.ts";
import { copiedText, namesIn } from "../syntax/text.ts";

/** The names that a flow uses and that no enclosing runFlow or reading supplies, in order of first use. */
export function namesUsed(flow: FlowDocument): string[] {
  const read = new Set([copiedText, ...namesSetBy(flow.steps)]);
  return [...new Set([...namesInHeader(flow), ...flow.steps.flatMap(namesOfStep)])].filter(
    (name) => !read.has(name),
  );
}

/** The header is filled in before any step runs, and a default would stand in for a reading that failed. */
export function refuseReadingsInHeader(flow: FlowDocument): void {
  const taken = new Set([...flow.parameters.map(({ name }) => name), ...namesInHeader(flow)]);
  for (const step of allSteps(flow.steps)) {
    const name = commandOf(step)
      .sets?.(step)
      .find((each) => taken.has(each));
    if (name !== undefined) throw createError("flowFile.readingInHeader", { line: step.line ?? 0, name });
  }
}

function namesInHeader({ appId, parameters }: FlowDocument): string[] {
  return [appId, ...parameters.map(({ fallback }) => fallback)].flatMap((text) => namesIn(text ?? ""));
}

function namesOfStep(step: FlowStep): string[] {
  const own = textsOf(step).flatMap(({ text }) => namesIn(text));
  const inner = nestedSteps(step).flatMap(namesOfStep);
  return [...own, ...inner.filter((name) => !Object.hasOwn(envOf(step), name))];
}
