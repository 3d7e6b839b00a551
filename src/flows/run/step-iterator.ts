import { createError, CodedError } from "../../core/messages/errors.ts";
import type { Condition, FlowStep, StepOf } from "../../core/flow.ts";
import { shorten } from "../../core/messages/template.ts";
import type { Program } from "../program.ts";
import { progressAt } from "../replay/cursor.ts";
import { awaitCondition } from "../replay/finding.ts";
import type { ReplayDriver } from "../replay/replay-driver.ts";
import { stepContextOf, type Block, type StepContext } from "../replay/step-context.ts";

const maxRounds = 10_000;

interface StepIteratorDeps {
  program: Program;
  driver: ReplayDriver;
  /** The cursor that an interrupted run had got to. */
  resumeAfter: number[] | null;
  runStep: (context: StepContext) => Promise<void>;
}

/** Decides which step comes next: through repeats, conditions and other flows, and past what is already done. */
export class StepIterator {
  readonly #deps: StepIteratorDeps;

  constructor(deps: StepIteratorDeps) {
    this.#deps = deps;
  }

  async through(steps: readonly FlowStep[], block: Block): Promise<void> {
    const { driver, resumeAfter, runStep } = this.#deps;
    for (const [index, step] of steps.entries()) {
      const context = stepContextOf(step, block, index, driver);
      if (progressAt(context.cursor, resumeAfter) !== "past") await runStep(context);
    }
  }

  async repeat(context: StepContext<StepOf<"repeat">>): Promise<void> {
    const { step, scope, flow } = context;
    const given = typeof step.times === "string" ? scope.text(step.times).trim() : String(step.times ?? "");
    if (step.times !== undefined && !(/^\d+$/.test(given) && Number(given) <= maxRounds))
      throw createError("flow.notANumber", {
        line: step.line ?? 0,
        flow: flow.name,
        value: shorten(given, 80),
      });
    const { doubts } = context.driver;
    const wasInDoubt = doubts.first !== null;
    for (let round = 0; step.times === undefined || round < Number(given); round++) {
      const cursor = [...context.cursor, round];
      const progress = progressAt(cursor, this.#deps.resumeAfter);
      if (progress === "ahead" && !(await holds(context, step.while))) {
        // The loop was there to try until its condition ends, which it has.
        if (round > 0 && !wasInDoubt) doubts.clear();
        return;
      }
      if (round === maxRounds) throw createError("replay.endless", { max: maxRounds });
      if (progress !== "past") await this.through(step.commands, { ...context, cursor });
    }
  }

  async runFlow(context: StepContext<StepOf<"runFlow">>): Promise<void> {
    const { step } = context;
    const isAhead = progressAt(context.cursor, this.#deps.resumeAfter) === "ahead";
    if (isAhead && !(await holds(context, step.when))) return;
    const passed = context.scope.withEnv(step.env);
    if (step.commands) return this.through(step.commands, { ...context, scope: passed });
    const flow = this.#deps.program.calledBy(step, context.flow);
    const { parameters, appId, steps } = flow.document;
    const scope = passed.withHeader(parameters);
    await this.through(steps, {
      flow,
      path: [],
      cursor: context.cursor,
      scope,
      appId: appId === null ? context.appId : scope.text(appId),
    });
  }
}

/** With no tree a condition is neither true nor false, and guessing would skip steps in silence. */
async function holds(context: StepContext, condition: Condition | undefined): Promise<boolean> {
  if (!condition) return true;
  const { optionalLimitMs } = context.driver.session.record.settings;
  const seen = await awaitCondition(context, condition, Math.min(context.patienceMs, optionalLimitMs));
  if (seen instanceof CodedError && seen.key === "replay.noTree") throw seen;
  return !(seen instanceof CodedError);
}
