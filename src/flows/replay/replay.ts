import { outcomeOf } from "../../agent/run-limits.ts";
import type { Run } from "../../agent/run.ts";
import type { Session } from "../../agent/session.ts";
import type { Clock } from "../../core/clock.ts";
import { fault, Fault, toFault } from "../../core/errors.ts";
import type { FlowStep, StepOf } from "../../core/flow.ts";
import type { FlowRun } from "../../core/flow-records.ts";
import type { MarksRecord } from "../../core/mark.ts";
import { note, type Note } from "../../core/notes.ts";
import { shorten } from "../../core/template.ts";
import type { Program } from "../program.ts";
import type { Scope } from "../scope.ts";
import { perform } from "./commands.ts";
import { resumePoint } from "./cursor.ts";
import { actsBlindly, differs, inDoubt, isRisky, onlyLeads } from "./doubt.ts";
import { reportMismatch, reportPassedOver } from "./mismatch-report.ts";
import { Performer } from "./performer.ts";
import { repair } from "./repairs.ts";
import { StepMismatch, turnOf, type Block, type Turn } from "./turn.ts";
import { UsedValues } from "./values.ts";
import { Walk } from "./walk.ts";
import { treeOf } from "./watching.ts";

export interface ReplayParts {
  session: Session;
  program: Program;
  scope: Scope;
  /** For `askModel` steps and repairs. */
  model: Pick<Run, "pursue"> | undefined;
  /** Those of this session's steps. */
  marks: () => Promise<MarksRecord[]>;
  /** Takes from the session what the person no longer grants the flow. */
  checkGrants: () => Promise<void>;
  clock: Clock;
}

/** A flow driving a session until its steps end. */
export class Replay {
  readonly #parts: ReplayParts;
  readonly #performer: Performer;
  readonly #touched = new Set<string>();
  readonly #usedValues = new UsedValues();
  #answer = "";

  constructor(parts: ReplayParts) {
    this.#parts = parts;
    this.#performer = new Performer(parts.session, parts.clock, parts.checkGrants);
    parts.session.budget.setWaiting("replay", true);
  }

  /** Resolves when the session is closed, whatever the outcome. */
  async toEnd(): Promise<void> {
    const { session } = this.#parts;
    try {
      await this.#runAll();
      await session.close("completed", this.#answer || this.#summary.message);
    } catch (error) {
      const cause = error instanceof StepMismatch ? error.fault : toFault(error);
      const isUnknown =
        cause.executionState === "outcome_unknown" ||
        ["replay.unconfirmed", "replay.effectUnseen", "replay.valueUnverified"].includes(cause.key);
      await session.close(isUnknown ? "unknown" : outcomeOf(cause), cause.message, cause);
    }
  }

  async #runAll(): Promise<void> {
    const { session, program, scope } = this.#parts;
    const { after, doubts } = resumePoint(this.#state, session.logbook.steps);
    const performer = this.#performer;
    for (const doubt of doubts) performer.doubts.add(doubt);
    const walk: Walk = new Walk({
      program,
      performer,
      resumeAfter: after,
      runStep: (turn) => this.#runStep(turn, walk),
    });
    const { document } = program.root;
    const appId = document.appId === null ? null : scope.text(document.appId);
    const block = { flow: program.root, path: [], cursor: [], scope, appId };
    const isRow = this.#state.batchId !== null;
    const cleanStart = turnOf({ command: "launchApp" }, block, -1, performer);
    if (isRow && !restartsApp(document.steps[0], block) && after === null)
      await this.#runStep(cleanStart, walk);
    await walk.through(document.steps, block);

    // A last step that was handed over is done only when the person says so.
    const sight = await performer.look();
    if (performer.doubts.first) throw inDoubt(performer.doubts.first);
    if (isRow) await this.#usedValues.verify(session.logbook.steps, () => treeOf(cleanStart, sight));
  }

  get #summary(): Note {
    const repaired = this.#state.repairs.length;
    if (repaired > 0) return note("summary.flowRepaired", { count: repaired });
    const count = this.#parts.session.logbook.steps.filter(
      ({ verdict }) => verdict?.messageKey === "verdict.passedOver",
    ).length;
    return count > 0 ? note("summary.flowPassedOver", { count }) : note("summary.flowDone");
  }

  get #state(): FlowRun {
    const { flow } = this.#parts.session.record;
    if (!flow) throw new Error("A replay needs a flow's session");
    return flow;
  }

  #keep(change: Partial<FlowRun>): Promise<void> {
    return this.#parts.session.logbook.save({ flow: { ...this.#state, ...change } });
  }

  async #runStep(turn: Turn, walk: Walk): Promise<void> {
    const { session } = this.#parts;
    session.ended.throwIfAborted();
    try {
      await this.#carryOut(turn, walk);
    } catch (error) {
      await this.#recover(turn, error);
    }
    session.ended.throwIfAborted();
    await this.#keep({ done: turn.cursor, unconfirmed: this.#performer.doubts.first });
  }

  #carryOut(turn: Turn, walk: Walk): Promise<void> {
    const { step } = turn;
    if (step.command === "repeat") return walk.repeat({ ...turn, step });
    if (step.command === "runFlow") return walk.runFlow({ ...turn, step });
    const { first } = this.#performer.doubts;
    if (first && actsBlindly(turn)) throw inDoubt(first);
    this.#usedValues.note(turn);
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
      if (isRisky(last)) throw inDoubt(last.replayed);
      const { doubts, sentOn } = this.#performer;
      doubts.add({
        step: last.replayed,
        isShownBy: (sight) => onlyLeads(last) || (sentOn !== undefined && differs(sentOn, sight)),
      });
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
    const { repairs } = this.#state;
    const isKnown = repairs.some(
      ({ flowId, path }) => flowId === repaired.flowId && path.join() === repaired.path.join(),
    );
    await this.#keep({ mismatch: null, repairs: isKnown ? repairs : [...repairs, repaired] });
  }

  async #askModel({ step, scope }: Turn<StepOf<"askModel">>): Promise<void> {
    const goal = scope.text(step.goal);
    const finish = await this.#pursue(goal);
    if (finish?.outcome !== "completed")
      throw new StepMismatch(
        fault("replay.goalNotMet", { goal: shorten(goal, 200), reason: finish?.summary ?? "" }),
      );
    this.#answer = finish.summary;
    this.#performer.doubts.clear();
  }

  async #pursue(goal: string, maxSteps?: number): ReturnType<Run["pursue"]> {
    const { session, model, checkGrants } = this.#parts;
    await checkGrants();
    session.budget.setWaiting("replay", false);
    try {
      return await model?.pursue(goal, maxSteps);
    } finally {
      session.budget.setWaiting("replay", true);
    }
  }
}

function restartsApp(step: FlowStep | undefined, { scope, appId }: Block): boolean {
  if (step?.command !== "launchApp" || (step.stopApp === false && !step.clearState)) return false;
  return step.appId === undefined || scope.text(step.appId) === appId;
}
