import { outcomeOf } from "../../agent/run-limits.ts";
import type { Run } from "../../agent/run.ts";
import type { Session } from "../../agent/session.ts";
import type { Clock } from "../../core/clock.ts";
import { Fault, fault, toFault } from "../../core/errors.ts";
import type { Condition, FlowStep, StepOf } from "../../core/flow.ts";
import type { FlowPlace, FlowRun } from "../../core/flow-records.ts";
import type { MarksRecord } from "../../core/mark.ts";
import { note } from "../../core/notes.ts";
import { shorten } from "../../core/template.ts";
import { namesIn } from "../format/text.ts";
import type { Program } from "../program.ts";
import { recordingsOf } from "../recordings.ts";
import type { Scope } from "../scope.ts";
import { perform } from "./commands.ts";
import { compareCursors, refuseIfRisky, resumePoint } from "./cursor.ts";
import { awaitCondition } from "./finding.ts";
import { reportMismatch, reportPassedOver } from "./mismatch-report.ts";
import { Performer } from "./performer.ts";
import { repair } from "./repairs.ts";
import { StepMismatch, type Turn } from "./turn.ts";
import { wasWitnessed } from "./values.ts";
import { treeOf } from "./watching.ts";

/** Maestro's wait for an optional step and for a condition. */
const optionalLimitMs = 7000;
const maxRounds = 10_000;

export interface ReplayParts {
  session: Session;
  program: Program;
  scope: Scope;
  /** For `askModel` steps and repairs. */
  model: Pick<Run, "pursue"> | undefined;
  /** Those of this session's steps. */
  marks: () => Promise<MarksRecord[]>;
  clock: Clock;
}

type Block = Pick<Turn, "flow" | "path" | "cursor" | "scope" | "appId">;

/** A flow driving a session until its steps end. */
export class Replay {
  readonly #parts: ReplayParts;
  readonly #performer: Performer;
  readonly #touched = new Set<string>();
  /** By name: the values that were typed or given to the model. */
  readonly #usedValues = new Map<string, string>();
  #resumeAfter: number[] | null = null;
  /** A step that may not have happened, until a later one finds its target. */
  #unconfirmed: FlowPlace | undefined;
  #repairCount = 0;
  #answer = "";

  constructor(parts: ReplayParts) {
    this.#parts = parts;
    this.#performer = new Performer(parts.session, parts.clock);
    parts.session.budget.setWaiting("replay", true);
  }

  /** Resolves when the session is closed, whatever the outcome. */
  async toEnd(): Promise<void> {
    const { session } = this.#parts;
    try {
      await this.#runAll();
      const count = this.#repairCount;
      const summary = count > 0 ? note("summary.flowRepaired", { count }) : note("summary.flowDone");
      await session.close("completed", this.#answer || summary.message);
    } catch (error) {
      const cause = error instanceof StepMismatch ? error.fault : toFault(error);
      const isUnknown =
        cause.executionState === "outcome_unknown" ||
        ["replay.unconfirmed", "replay.valueUnverified"].includes(cause.key);
      await session.close(isUnknown ? "unknown" : outcomeOf(cause), cause.message, cause);
    }
  }

  async #runAll(): Promise<void> {
    const { session, program, scope } = this.#parts;
    const { after, unconfirmed } = resumePoint(this.#state.done, session.logbook.steps);
    [this.#resumeAfter, this.#unconfirmed] = [after, unconfirmed];
    const { document } = program.root;
    const appId = document.appId === null ? null : scope.text(document.appId);
    const block = { flow: program.root, path: [], cursor: [], scope, appId };
    const isRow = this.#state.batchId !== null;
    const cleanStart = this.#turnOf({ command: "launchApp" }, block, -1);
    if (isRow && !restartsApp(document.steps[0], block) && after === null) await this.#runStep(cleanStart);
    await this.#runBlock(document.steps, block);

    // A last step that was handed over is done only when the person says so.
    const sight = await this.#performer.look();
    if (this.#unconfirmed)
      throw fault("replay.unconfirmed", { line: this.#unconfirmed.line, flow: this.#unconfirmed.flow });
    for (const [name, value] of isRow ? this.#usedValues : []) {
      const { steps } = session.logbook;
      if (
        !wasWitnessed(value, steps, undefined) &&
        !wasWitnessed(value, steps, await treeOf(cleanStart, sight))
      )
        throw fault("replay.valueUnverified", { name });
    }
  }

  get #state(): FlowRun {
    const { flow } = this.#parts.session.record;
    if (!flow) throw new Error("A replay needs a flow's session");
    return flow;
  }

  #keep(change: Partial<FlowRun>): Promise<void> {
    return this.#parts.session.logbook.save({ flow: { ...this.#state, ...change } });
  }

  #turnOf(step: FlowStep, block: Block, index: number): Turn {
    const { findLimitMs } = this.#parts.session.record.settings;
    return {
      ...block,
      step,
      path: [...block.path, index],
      cursor: [...block.cursor, index],
      recordings: recordingsOf(step, block.flow.recordings),
      performer: this.#performer,
      patienceMs: step.optional ? Math.min(findLimitMs, optionalLimitMs) : findLimitMs,
    };
  }

  /** Whether a resumed run had got past this, or into it. */
  #progressAt(cursor: number[]): "ahead" | "within" | "past" {
    const order = this.#resumeAfter ? compareCursors(cursor, this.#resumeAfter) : 1;
    if (order !== 0) return order > 0 ? "ahead" : "past";
    return cursor.length < (this.#resumeAfter?.length ?? 0) ? "within" : "past";
  }

  async #runBlock(steps: readonly FlowStep[], block: Block): Promise<void> {
    for (const [index, step] of steps.entries()) {
      const turn = this.#turnOf(step, block, index);
      if (this.#progressAt(turn.cursor) !== "past") await this.#runStep(turn);
    }
  }

  async #runStep(turn: Turn): Promise<void> {
    const { session } = this.#parts;
    session.ended.throwIfAborted();
    const stepsBefore = session.logbook.steps.length;
    try {
      await this.#carryOut(turn);
    } catch (error) {
      await this.#recover(turn, error);
    }
    const sawItsTarget = session.logbook.steps
      .slice(stepsBefore)
      .some(
        ({ replayed, action, verdict }) =>
          verdict?.status === "confirmed" &&
          (action.action === "check" || (replayed?.foundBy ?? "point") !== "point"),
      );
    if (sawItsTarget) this.#unconfirmed = undefined;
    session.ended.throwIfAborted();
    await this.#keep({ done: turn.cursor });
  }

  #carryOut(turn: Turn): Promise<void> {
    const { step } = turn;
    if (step.command === "repeat") return this.#repeat({ ...turn, step });
    if (step.command === "runFlow") return this.#runFlow({ ...turn, step });
    this.#noteValues(turn);
    return step.command === "askModel"
      ? this.#askModel({ ...turn, step })
      : perform({ ...turn, step }, this.#touched);
  }

  async #recover(turn: Turn, error: unknown): Promise<void> {
    const { session, model, marks } = this.#parts;
    const isBlock = turn.step.command === "repeat" || turn.step.command === "runFlow";
    const last = session.logbook.steps.at(-1);
    if (
      error instanceof Fault &&
      error.executionState === "outcome_unknown" &&
      !isBlock &&
      last?.replayed &&
      !last.replayed.prepares
    ) {
      session.ended.throwIfAborted();
      refuseIfRisky(last);
      this.#unconfirmed = last.replayed;
      return;
    }
    if (!(error instanceof StepMismatch)) throw error;
    if (turn.step.optional) {
      await reportPassedOver(turn, error);
      return this.#keep({ mismatch: null });
    }
    // A step inside it has reported the mismatch already.
    if (isBlock) throw error;
    await this.#keep({ mismatch: await reportMismatch(turn, error) });
    if (!model || !error.repair || session.logbook.secrecy.mayBeOnScreen) throw error;

    const repaired = await repair(turn, error, {
      pursue: (goal, maxSteps) => this.#pursue(goal, maxSteps),
      marks,
    });
    if (!repaired) throw error;
    this.#repairCount++;
    const { repairs } = this.#state;
    const isKnown = repairs.some(
      ({ flowId, path }) => flowId === repaired.flowId && path.join() === repaired.path.join(),
    );
    await this.#keep({ mismatch: null, repairs: isKnown ? repairs : [...repairs, repaired] });
  }

  async #repeat(turn: Turn<StepOf<"repeat">>): Promise<void> {
    const { step, scope, flow } = turn;
    const given = typeof step.times === "string" ? scope.text(step.times).trim() : String(step.times ?? "");
    if (step.times !== undefined && !(/^\d+$/.test(given) && Number(given) <= maxRounds))
      throw fault("flow.notANumber", { line: step.line ?? 0, flow: flow.name, value: shorten(given, 80) });
    for (let round = 0; step.times === undefined || round < Number(given); round++) {
      const cursor = [...turn.cursor, round];
      const progress = this.#progressAt(cursor);
      if (progress === "ahead" && !(await this.#holds(turn, step.while))) return;
      if (round === maxRounds) throw fault("replay.endless", { max: maxRounds });
      if (progress !== "past") await this.#runBlock(step.commands, { ...turn, cursor });
    }
  }

  async #runFlow(turn: Turn<StepOf<"runFlow">>): Promise<void> {
    const { step } = turn;
    if (this.#progressAt(turn.cursor) === "ahead" && !(await this.#holds(turn, step.when))) return;
    const passed = turn.scope.withEnv(step.env);
    if (step.commands) return this.#runBlock(step.commands, { ...turn, scope: passed });
    const flow = this.#parts.program.calledBy(step, turn.flow);
    const { parameters, appId, steps } = flow.document;
    const scope = passed.withHeader(parameters);
    await this.#runBlock(steps, {
      flow,
      path: [],
      cursor: turn.cursor,
      scope,
      appId: appId === null ? turn.appId : scope.text(appId),
    });
  }

  /** With no tree a condition is neither true nor false, and guessing would skip steps in silence. */
  async #holds(turn: Turn, condition: Condition | undefined): Promise<boolean> {
    if (!condition) return true;
    const seen = await awaitCondition(turn, condition, Math.min(turn.patienceMs, optionalLimitMs));
    if (seen instanceof Fault && seen.key === "replay.noTree") throw seen;
    return !(seen instanceof Fault);
  }

  async #askModel({ step, scope }: Turn<StepOf<"askModel">>): Promise<void> {
    const goal = scope.text(step.goal);
    const finish = await this.#pursue(goal);
    if (finish?.outcome !== "completed")
      throw new StepMismatch(
        fault("replay.goalNotMet", { goal: shorten(goal, 200), reason: finish?.summary ?? "" }),
      );
    this.#answer = finish.summary;
    this.#unconfirmed = undefined;
  }

  async #pursue(goal: string, maxSteps?: number): ReturnType<Run["pursue"]> {
    const { session, model } = this.#parts;
    session.budget.setWaiting("replay", false);
    try {
      return await model?.pursue(goal, maxSteps);
    } finally {
      session.budget.setWaiting("replay", true);
    }
  }

  #noteValues({ step, scope }: Turn): void {
    const text = step.command === "inputText" ? step.text : step.command === "askModel" ? step.goal : "";
    // A value that is the whole goal is an instruction, which no screen will show.
    if (step.optional || (step.command === "askModel" && /^\$\{\w+\}$/.test(text.trim()))) return;
    if (scope.secretIn(text) !== undefined) return;
    for (const name of namesIn(text))
      if (scope.valueOf(name).trim() !== "") this.#usedValues.set(name, scope.valueOf(name));
  }
}

function restartsApp(step: FlowStep | undefined, { scope, appId }: Block): boolean {
  if (step?.command !== "launchApp" || (step.stopApp === false && !step.clearState)) return false;
  return step.appId === undefined || scope.text(step.appId) === appId;
}
