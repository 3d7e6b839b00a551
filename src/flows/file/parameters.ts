import type { FlowDocument, FlowStep } from "../../core/flow.ts";
import { textsOf } from "../commands/table.ts";
import { envOf, nestedSteps } from "../runnable-flow.ts";
import { namesIn } from "../syntax/text.ts";

/** The names that a flow uses and that no enclosing runFlow supplies, in order of first use. */
export function namesUsed({ appId, parameters, steps }: FlowDocument): string[] {
  const inHeader = [appId, ...parameters.map(({ fallback }) => fallback)].flatMap((text) =>
    namesIn(text ?? ""),
  );
  return [...new Set([...inHeader, ...steps.flatMap(namesOfStep)])];
}

function namesOfStep(step: FlowStep): string[] {
  const own = textsOf(step).flatMap(({ text }) => namesIn(text));
  const inner = nestedSteps(step).flatMap(namesOfStep);
  return [...own, ...inner.filter((name) => !Object.hasOwn(envOf(step), name))];
}
