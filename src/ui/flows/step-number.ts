import type { StepPath } from "../../core/flow.ts";

/** Numbers steps from 1, so that the first step inside the third is 3.1. */
export function stepNumber(path: StepPath): string {
  return path.map((index) => index + 1).join(".");
}
