import { deferred } from "../../core/async/abort.ts";
import { totalsOf, type EvalReport } from "../../core/eval.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import type * as Suite from "../../eval/suite.ts";
import { onDemand } from "../on-demand.ts";
import type { EngineDeps } from "../services.ts";
import { EvalEnvironment } from "./eval-environment.ts";
import { tryTask, type Trial } from "./eval-task.ts";

export const loadSuite = (): Promise<typeof Suite> => onDemand(import("../../eval/suite.ts"));

export interface EvalChoice {
  seed?: number | undefined;
  only?: string[] | undefined;
}

/** Runs the task suite, once at a time, and keeps the latest report. */
export class EvalRuns {
  readonly #deps: EngineDeps;
  #environment: EvalEnvironment | undefined;
  #report: EvalReport | null = null;
  #changed = deferred();
  #ending = new AbortController();

  constructor(deps: EngineDeps) {
    this.#deps = deps;
  }

  /** Returns at once, with the tasks going on in the background. */
  async start(endpoint: Endpoint, { seed = randomSeed(), only }: EvalChoice): Promise<EvalReport> {
    const suite = await loadSuite();
    if (this.#report?.status === "running") throw createError("eval.running");
    const tasks = suite.drawTasks(seed, only);
    const { model, protocol, dialect, coordinates, axisOrder, textOnly = false } = endpoint;
    const report: EvalReport = {
      model,
      protocol,
      dialect,
      coordinates,
      axisOrder,
      textOnly,
      seed,
      startedAt: Math.round(this.#deps.clock.now()),
      status: "running",
      error: null,
      planned: tasks.map(({ id }) => id),
      current: null,
      results: [],
      totals: totalsOf([]),
      revision: (this.#report?.revision ?? 0) + 1,
    };
    this.#report = report;
    this.#ending = new AbortController();
    this.#environment ??= new EvalEnvironment(this.#deps);
    void this.#run(tasks, { environment: this.#environment, suite, endpoint, ending: this.#ending });
    return report;
  }

  /** While the suite runs, waits for a revision later than `after`. */
  async report(after = 0): Promise<EvalReport | null> {
    while (this.#report?.status === "running" && this.#report.revision <= after) await this.#changed.promise;
    return this.#report;
  }

  stop(): Promise<EvalReport | null> {
    this.#ending.abort(createError("session.stopped"));
    return this.report(Infinity);
  }

  async #run(tasks: readonly Suite.DrawnTask[], trial: Omit<Trial, "onStep">): Promise<void> {
    let results: EvalReport["results"] = [];
    try {
      for (const task of tasks) {
        trial.ending.signal.throwIfAborted();
        const onStep = (steps: number): void =>
          this.#amend({ current: { id: task.id, task: task.prompt, steps } });
        onStep(0);
        results = [...results, await tryTask(task, { ...trial, onStep })];
        this.#amend({ results, totals: totalsOf(results), current: null });
      }
      this.#amend({ status: "finished" });
    } catch (error) {
      const cause = toCodedError(error);
      const wasStopped = cause.key === "session.stopped";
      this.#amend({
        current: null,
        ...(wasStopped ? { status: "stopped" } : { status: "failed", error: cause.toJSON() }),
      });
    }
  }

  #amend(change: Partial<EvalReport>): void {
    this.#report &&= { ...this.#report, ...change, revision: this.#report.revision + 1 };
    this.#changed.resolve();
    this.#changed = deferred();
  }
}

/** Short enough to read out. */
function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
