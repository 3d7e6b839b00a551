import { fault, Fault } from "../../core/errors.ts";
import type { Condition, FlowStep, StepOf } from "../../core/flow.ts";
import { shorten } from "../../core/template.ts";
import type { Program } from "../program.ts";
import { progressAt } from "./cursor.ts";
import { awaitCondition } from "./finding.ts";
import type { Performer } from "./performer.ts";
import { turnOf, type Block, type Turn } from "./turn.ts";

const maxRounds = 10_000;

interface WalkParts {
  program: Program;
  performer: Performer;
  /** The cursor that an interrupted run had got to. */
  resumeAfter: number[] | null;
  runStep: (turn: Turn) => Promise<void>;
}

/** Decides which step comes next: through repeats, conditions and other flows, and past what is already done. */
export class Walk {
  readonly #parts: WalkParts;

  constructor(parts: WalkParts) {
    this.#parts = parts;
  }

  async through(steps: readonly FlowStep[], block: Block): Promise<void> {
    const { performer, resumeAfter, runStep } = this.#parts;
    for (const [index, step] of steps.entries()) {
      const turn = turnOf(step, block, index, performer);
      if (progressAt(turn.cursor, resumeAfter) !== "past") await runStep(turn);
    }
  }

  async repeat(turn: Turn<StepOf<"repeat">>): Promise<void> {
    const { step, scope, flow } = turn;
    const given = typeof step.times === "string" ? scope.text(step.times).trim() : String(step.times ?? "");
    if (step.times !== undefined && !(/^\d+$/.test(given) && Number(given) <= maxRounds))
      throw fault("flow.notANumber", { line: step.line ?? 0, flow: flow.name, value: shorten(given, 80) });
    const { doubts } = turn.performer;
    const wasInDoubt = doubts.first !== null;
    for (let round = 0; step.times === undefined || round < Number(given); round++) {
      const cursor = [...turn.cursor, round];
      const progress = progressAt(cursor, this.#parts.resumeAfter);
      if (progress === "ahead" && !(await holds(turn, step.while))) {
        // The loop was there to try until its condition ends, which it has.
        if (round > 0 && !wasInDoubt) doubts.clear();
        return;
      }
      if (round === maxRounds) throw fault("replay.endless", { max: maxRounds });
      if (progress !== "past") await this.through(step.commands, { ...turn, cursor });
    }
  }

  async runFlow(turn: Turn<StepOf<"runFlow">>): Promise<void> {
    const { step } = turn;
    const isAhead = progressAt(turn.cursor, this.#parts.resumeAfter) === "ahead";
    if (isAhead && !(await holds(turn, step.when))) return;
    const passed = turn.scope.withEnv(step.env);
    if (step.commands) return this.through(step.commands, { ...turn, scope: passed });
    const flow = this.#parts.program.calledBy(step, turn.flow);
    const { parameters, appId, steps } = flow.document;
    const scope = passed.withHeader(parameters);
    await this.through(steps, {
      flow,
      path: [],
      cursor: turn.cursor,
      scope,
      appId: appId === null ? turn.appId : scope.text(appId),
    });
  }
}

/** With no tree a condition is neither true nor false, and guessing would skip steps in silence. */
async function holds(turn: Turn, condition: Condition | undefined): Promise<boolean> {
  if (!condition) return true;
  const { optionalLimitMs } = turn.performer.session.record.settings;
  const seen = await awaitCondition(turn, condition, Math.min(turn.patienceMs, optionalLimitMs));
  if (seen instanceof Fault && seen.key === "replay.noTree") throw seen;
  return !(seen instanceof Fault);
}
