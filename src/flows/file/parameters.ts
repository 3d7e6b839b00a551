import type { FlowDocument, FlowStep } from "../../core/flow.ts";
import { commandOf } from "../commands/table.ts";
import { nestedSteps } from "../program.ts";
import { namesIn } from "../syntax/text-names.ts";

/** The names that a flow uses and that no enclosing runFlow supplies, in order of first use. */
export function namesUsed({ appId, parameters, steps }: FlowDocument): string[] {
  const inHeader = [appId, ...parameters.map(({ fallback }) => fallback)].flatMap(namesWithin);
  return [...new Set([...inHeader, ...steps.flatMap(namesOfStep)])];
}

function namesOfStep(step: FlowStep): string[] {
  const { options } = commandOf(step);
  // The fields are sorted, so that the order in which options are written does not change the order of parameters.
  const own = sortedEntries(step)
    .filter(([field]) => field !== "commands" && !options[field]?.isLiteral)
    .flatMap(([, value]) => namesWithin(value));
  const supplied = "env" in step ? step.env : {};
  const inner = nestedSteps(step).flatMap(namesOfStep);
  return [...own, ...inner.filter((name) => !Object.hasOwn(supplied, name))];
}

function namesWithin(value: unknown): string[] {
  if (typeof value === "string") return namesIn(value);
  if (typeof value !== "object" || value === null) return [];
  return sortedEntries(value).flatMap(([, inner]) => namesWithin(inner));
}

function sortedEntries(value: object): [string, unknown][] {
  return Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
}
