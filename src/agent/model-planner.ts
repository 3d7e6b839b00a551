import type { Endpoint } from "../core/profile.ts";
import type { SessionRecord, StepRecord } from "../core/records.ts";
import { decide } from "../model/decide.ts";
import type { Planner } from "./planner.ts";
import type { Sight } from "./sight.ts";

export function modelPlanner(
  endpoint: Endpoint,
  { objective, successCriteria }: SessionRecord,
  onText: (sight: Sight, textSoFar: string) => void,
): Planner {
  return (sight, earlierSteps, signal) => {
    onText(sight, "");
    const situation = {
      task: objective,
      successCriteria,
      history: earlierSteps.map((step) => ({ ...step, result: describeResult(step) })),
      screen: { image: sight.image, facts: describeScreen(sight) },
    };
    return decide(endpoint, situation, {
      fetch: (input, init) => fetch(input, init),
      signal,
      onText: (text) => onText(sight, text),
    });
  };
}

function describeResult({ verdict, error }: StepRecord): string {
  if (!error) return verdict?.message ?? "";
  return `${error.executionState === "not_executed" ? "Not sent" : "May have happened"}: ${error.message}`;
}

function describeScreen({ facts }: Sight): string[] {
  return [
    `In front: ${facts.package ?? "unknown"}`,
    ...(facts.settled ? [] : ["The screen is still moving or loading."]),
  ];
}
