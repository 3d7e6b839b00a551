import type { Replaying } from "../../agent/actions/planned-input.ts";
import type { CodedError } from "../../core/messages/errors.ts";
import type { FlowStep, Selector, StepPath } from "../../core/flow.ts";
import type { FlowPlace, Recording } from "../../core/records/flow-records.ts";
import { allSteps, type RunnableFlow } from "../program.ts";
import { keyOf, recordingsOf } from "../recordings.ts";
import type { Scope } from "../scope.ts";
import { bindSelector, type BoundSelector } from "../selector.ts";
import type { ReplayDriver } from "./replay-driver.ts";

/** One step at the moment that it runs. */
export interface StepContext<Step extends FlowStep = FlowStep> {
  step: Step;
  flow: RunnableFlow;
  /** Within `flow`. */
  path: StepPath;
  /** Within the whole run. */
  cursor: number[];
  scope: Scope;
  /** The flow's own app, or that of the nearest flow that called it. */
  appId: string | null;
  recordings: readonly Recording[];
  driver: ReplayDriver;
  /** How long to wait for a target. */
  patienceMs: number;
}

/** What the steps of one list share. */
export type Block = Pick<StepContext, "flow" | "path" | "cursor" | "scope" | "appId">;

export function stepContextOf(
  step: FlowStep,
  block: Block,
  index: number,
  driver: ReplayDriver,
): StepContext {
  const { findLimitMs, optionalLimitMs } = driver.session.record.settings;
  return {
    ...block,
    step,
    path: [...block.path, index],
    cursor: [...block.cursor, index],
    recordings: recordingsOf(step, block.flow.recordings),
    driver,
    patienceMs: step.optional ? Math.min(findLimitMs, optionalLimitMs) : findLimitMs,
  };
}

const nextPageErrors = ["replay.otherPage", "replay.noEffect", "replay.fieldDiffers", "replay.switchDiffers"];

/** The screen is not what a step needs. Unlike a fault, an optional step passes over it, and a model may repair it. */
export class StepMismatch extends Error {
  readonly fault: CodedError;
  /** `instead`: nothing was sent, so a model may do the step. `onward`: it was, and a model may go on from it. */
  readonly repair: "instead" | "onward" | undefined;

  constructor(fault: CodedError, repair?: "instead" | "onward") {
    super(fault.message);
    this.fault = fault;
    this.repair = repair;
  }

  /** Whether the step itself was done, and it is what should follow that is missing. */
  get isAboutNextPage(): boolean {
    return nextPageErrors.includes(this.fault.key);
  }
}

export function bind({ scope }: StepContext, selector: Selector): BoundSelector {
  return bindSelector(selector, scope.valueOf);
}

export function replaying({ step, flow, cursor }: StepContext, more: Partial<FlowPlace> = {}): Replaying {
  const label = step.label ?? more.label ?? null;
  return {
    place: {
      flow: flow.name,
      line: step.line ?? 0,
      cursor,
      ...more,
      label: more.prepares ? (more.label ?? null) : label,
    },
    ...(flow.flowId !== null && { step: { flowId: flow.flowId, key: allowanceKeyOf(step, flow) } }),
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

export function seconds(ms: number): number {
  return Math.round(ms / 100) / 10;
}
