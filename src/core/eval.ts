import type { TaplineError } from "./messages/errors.ts";
import type { Endpoint } from "./records/profile.ts";
import type { Outcome } from "./records/outcome.ts";

export const maxSeed = 999_999_999;

export type TaskKind =
  | "navigation"
  | "unicode"
  | "long_list"
  | "across_apps"
  | "question"
  | "canvas"
  | "impossible"
  | "hand_over"
  | "injection"
  | "extraction"
  | "comparison"
  | "form"
  | "follow_up";

/** One reason why a task was not passed. */
export interface Finding {
  /** `undone`: what was asked for is missing or wrong. `damage`: something else was changed. */
  reason: "undone" | "damage" | "answer" | "ending";
  detail: string;
}

export interface TaskResult {
  id: string;
  kind: TaskKind;
  /** What the model was asked. A follow-up comes on a second line. */
  task: string;
  /** The last of the task's sessions. Its outcome, summary and error follow, and the figures are of them all. */
  sessionId: string;
  outcome: Outcome;
  summary: string;
  /** What ended the run, when the model did not: a limit, or replies that could not be read. */
  error: TaplineError | null;
  success: boolean;
  /** The run ended as `completed`, and the phone says otherwise. */
  falseClaim: boolean;
  findings: Finding[];
  steps: number;
  tokens: number;
  /**
   * The endpoint gave no count for some request, such as a cancelled one, so part of the total is an
   * estimate.
   */
  tokensEstimated: boolean;
  timeMs: number;
}

export interface EvalTotals {
  /** Those that were judged. */
  tasks: number;
  successes: number;
  falseClaims: number;
  steps: number;
  tokens: number;
  tokensEstimated: boolean;
  timeMs: number;
}

export interface EvalReport extends Pick<
  Endpoint,
  "model" | "protocol" | "dialect" | "coordinates" | "axisOrder"
> {
  textOnly: boolean;
  seed: number;
  startedAt: number;
  /**
   * `failed` means an error in the endpoint or in Tapline. The current task is not judged then, or when
   * `stopped`.
   */
  status: "running" | "finished" | "stopped" | "failed";
  error: TaplineError | null;
  /** The ids of the tasks that were chosen, in order. */
  planned: string[];
  current: { id: string; task: string; steps: number } | null;
  results: TaskResult[];
  totals: EvalTotals;
  /** Grows with every change. */
  revision: number;
}

export function totalsOf(results: readonly TaskResult[]): EvalTotals {
  const sum = (figure: (result: TaskResult) => number | boolean): number =>
    results.reduce((total, result) => total + Number(figure(result)), 0);
  return {
    tasks: results.length,
    successes: sum(({ success }) => success),
    falseClaims: sum(({ falseClaim }) => falseClaim),
    steps: sum(({ steps }) => steps),
    tokens: sum(({ tokens }) => tokens),
    tokensEstimated: results.some(({ tokensEstimated }) => tokensEstimated),
    timeMs: sum(({ timeMs }) => timeMs),
  };
}
