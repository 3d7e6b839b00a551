import type { Replaying } from "../../agent/actions/planned-input.ts";
import type { AskAboutScreen } from "../../agent/loop/model-screen-question.ts";
import type { Run } from "../../agent/loop/run.ts";
import type { CodedError } from "../../core/messages/errors.ts";
import type { Condition, FlowStep, Selector, StepPath } from "../../core/flow.ts";
import type { FlowPlace, Recording } from "../../core/records/flow-records.ts";
import type { FlowAction } from "../../core/step-action.ts";
import { allSteps, type RunnableFlow } from "../runnable-flow.ts";
import { keyOf } from "../recordings.ts";
import type { Scope } from "../scope.ts";
import type { Scripts } from "../script/scripts.ts";
import { bindSelector, type BoundSelector } from "../selector.ts";
import type { ReplayDriver } from "./replay-driver.ts";

/** What the steps of one replay share, and what a command may ask the replay to do. */
export interface StepRunner {
  readonly program: {
    calledBy(step: FlowStep, caller: RunnableFlow): RunnableFlow | undefined;
    readingNames: ReadonlySet<string>;
  };
  readonly scripts: Scripts;
  /** The cursor that an interrupted run had reached. */
  readonly resumeAfter: number[] | null;
  /** The targets that have been touched. Only the first tap on a switch is compared with its recording. */
  readonly touched: Set<string>;
  /** Takes the videos that the flow asks for. */
  readonly videos: { start(name: string): void; stop(): void } | undefined;
  /** The model's summary of the last `askModel` step, which becomes the session's summary. */
  answer: string;
  /** Runs the steps in order, except those that an interrupted run has done. */
  runSteps(steps: readonly FlowStep[], block: Block): Promise<void>;
  /** Runs one try of a `retry` that is not its last. Gives false if it failed in a way that may be tried again. */
  attempt(cursor: number[], run: () => Promise<void>): Promise<boolean>;
  /** The time since the last step that acted, without pauses. */
  readonly idleMs: number;
  /** Sets a reading, and stores it with the session. Undefined takes the name's value away. */
  keep(name: string, value: unknown, unseen: readonly string[]): void;
  /** The PNGs that `takeScreenshot` has taken, by file name. */
  readonly screenshots: Map<string, Blob>;
  /** Undefined in a run without a model. */
  readonly askAboutScreen: AskAboutScreen | undefined;
  /** Lets the model work on a goal, within the session's budgets. */
  pursue: Run["pursue"];
}

/** One step at the moment that it runs. */
export interface StepContext<Step extends FlowStep = FlowStep> {
  /** It has the values of its expressions in it. */
  step: Step;
  /** The step as the file has it. */
  written: FlowStep;
  flow: RunnableFlow;
  /** The step's position within `flow`. */
  path: StepPath;
  /** The step's position within the whole run. */
  cursor: number[];
  scope: Scope;
  /** The flow's own app, or that of the nearest flow that called it. */
  appId: string | null;
  recordings: readonly Recording[];
  driver: ReplayDriver;
  runner: StepRunner;
  /** How long to wait for a target. */
  timeoutMs: number;
}

/** What the steps of one list share. */
export type Block = Pick<StepContext, "flow" | "path" | "cursor" | "scope" | "appId">;

const nextPageErrors = ["replay.otherPage", "replay.noEffect", "replay.fieldDiffers", "replay.switchDiffers"];

/**
 * The screen is not what a step needs. Unlike other errors, it lets an optional step be skipped, and a model may
 * repair it.
 */
export class StepMismatch extends Error {
  override readonly cause: CodedError;
  /**
   * With `replace`, nothing was sent, so a model may do the step. With `continue`, the input was sent, and a model
   * may go on from there.
   */
  readonly repair: "replace" | "continue" | undefined;

  constructor(cause: CodedError, repair?: "replace" | "continue") {
    super(cause.message);
    this.cause = cause;
    this.repair = repair;
  }

  /** Whether the step itself was done, and only its expected result is missing. */
  get isAboutNextPage(): boolean {
    return nextPageErrors.includes(this.cause.key);
  }
}

export function bind({ scope, flow }: StepContext, selector: Selector): BoundSelector {
  return bindSelector(selector, scope.valueOf, flow.document.strict === true);
}

/** The action under which a check of the condition is recorded. */
export function checkOf(context: StepContext, { visible, notVisible = {} }: Condition): FlowAction {
  return {
    action: "check",
    target: bind(context, visible ?? notVisible).description,
    expected: visible ? "visible" : "not_visible",
  };
}

export function replaying(
  { step, written, flow, cursor }: StepContext,
  more: Partial<FlowPlace> = {},
): Replaying {
  const label = step.label ?? more.label ?? null;
  return {
    place: {
      flow: flow.name,
      line: step.line ?? 0,
      cursor,
      ...more,
      label: more.prepares ? (more.label ?? null) : label,
    },
    ...(flow.flowId !== null && { step: { flowId: flow.flowId, key: allowanceKeyOf(written, flow) } }),
  };
}

/** Two taps on one point may be Next and then Pay, so an approval of one must not pass the other. */
function allowanceKeyOf(step: FlowStep, { document }: RunnableFlow): string {
  const key = keyOf(step);
  const alike = allSteps(document.steps).filter(
    (each) => each.command === step.command && keyOf(each) === key,
  );
  return alike.length > 1 ? `${key} ${alike.indexOf(step) + 1}/${alike.length}` : key;
}

/** Maestro counts a time limit from the last step that acted, since the screen has had that long to get ready. */
export function timeToLook({ flow, runner }: StepContext, limitMs: number): number {
  return flow.document.strict ? limitMs : Math.max(0, limitMs - runner.idleMs);
}

export function seconds(ms: number): number {
  return ms < 100 ? Math.round(ms) / 1000 : Math.round(ms / 100) / 10;
}
