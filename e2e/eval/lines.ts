import type { EvalReport, EvalTotals, TaskResult } from "../../src/core/eval.ts";

function line(task: string, result: string, ...figures: string[]): string {
  return [task.padEnd(18), result.padEnd(12), ...figures.map((figure) => figure.padStart(9))].join("");
}

function figuresOf({ steps, tokens, tokensEstimated, timeMs }: EvalTotals | TaskResult): string[] {
  return [String(steps), `${tokensEstimated ? "~" : ""}${tokens}`, `${(timeMs / 1000).toFixed(1)} s`];
}

export function heading({ model, seed, planned }: EvalReport): string {
  const about = `Model: ${model}. Tasks: ${planned.length}. Seed: ${seed}. Ctrl+C stops, and keeps the results so far.`;
  return `${about}\n\n${line("Task", "Result", "Steps", "Tokens", "Time")}`;
}

export function resultLines(result: TaskResult): string {
  const { id, success, falseClaim, findings, error } = result;
  const verdict = success ? "passed" : falseClaim ? "false claim" : "failed";
  const reasons = [
    ...(error && !success ? [error.message] : []),
    ...findings.map(({ reason, detail }) => `${reason}: ${detail}`),
  ];
  // They can quote the model, which must not steer the terminal.
  const notes = reasons.map((reason) => `    ${reason.replace(/\p{Cc}/gu, " ")}`);
  return [line(id, verdict, ...figuresOf(result)), ...notes].join("\n");
}

export function totalLines({ totals, planned, status }: EvalReport): string {
  const { successes, tasks, falseClaims } = totals;
  const cutShort = status === "finished" ? "" : ` Ended after ${tasks} of ${planned.length} tasks.`;
  return `${line("Total", `${successes} of ${tasks}`, ...figuresOf(totals))}\n\nFalse claims of success: ${falseClaims}.${cutShort}`;
}
