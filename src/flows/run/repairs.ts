import type { Run } from "../../agent/loop/run.ts";
import type { Repair } from "../../core/records/flow-records.ts";
import type { RecordedInputs } from "../../core/records/recorded-input.ts";
import { stepSource, writeSteps } from "../file/format.ts";
import { existingParameters } from "../record/parameters.ts";
import { recordPart } from "../record/recorder.ts";
import { keyOf } from "../recordings.ts";
import { hasArrived } from "../replay/next-page.ts";
import { bind, type StepMismatch, type StepContext } from "../replay/step-context.ts";
import { watchFor } from "../replay/watching.ts";

/** One step of a flow is a tap or two, perhaps after a dialog or a scroll, and then the finish. */
const maxRepairSteps = 8;

export interface Repairer {
  /** Lets the model work on a goal, under the budgets. */
  pursue: Run["pursue"];
  marks: () => Promise<RecordedInputs[]>;
}

/** Gives one step to the model. Undefined unless it acted, says that it succeeded, and got where the recording did. */
export async function repair(
  context: StepContext,
  mismatch: StepMismatch,
  { pursue, marks }: Repairer,
): Promise<Repair | undefined> {
  const { flow, path, scope, driver } = context;
  const { steps } = driver.session.history;
  const first = steps.length + 1;
  const finish = await pursue(goalFor(context, mismatch), maxRepairSteps);
  const last = steps.length;
  if (finish?.outcome !== "completed") return undefined;
  const values = scope.openValues();
  const done = recordPart(steps.slice(first - 1), await marks(), existingParameters(values));
  if (done.steps.length === 0) return undefined;
  const recordings = context.recordings.filter(
    ({ before }) => before.activity === steps[first - 1]?.before.activity || mismatch.repair === "onward",
  );
  const arrived = await watchFor(context, context.patienceMs, (snapshot) =>
    recordings.length === 0 || hasArrived(snapshot, recordings) ? true : undefined,
  );
  if (!arrived) return undefined;

  const was = stepSource(flow.source, path);
  const keepsStep = mismatch.repair === "onward";
  return {
    flowId: flow.flowId,
    flow: flow.name,
    revision: flow.revision,
    path,
    was,
    becomes: writeSteps([...(keepsStep ? [context.step] : []), ...done.steps]),
    steps: [first, last],
    values,
    keptKey: keepsStep ? keyOf(context.step) : null,
    saved: false,
  };
}

function goalFor(context: StepContext, { fault, repair: kind }: StepMismatch): string {
  const { step, flow } = context;
  const label = step.label === undefined ? "" : ` Its author calls it ${JSON.stringify(step.label)}.`;
  const problem =
    kind === "onward"
      ? `It was done, but what should follow did not: ${fault.key === "replay.otherPage" ? `the page ${fault.params.expected} did not open` : "nothing changed"}. Bring that about`
      : "The screen no longer fits it: its target may be renamed, moved or covered. Do what the step meant";
  return `A saved flow, ${JSON.stringify(flow.name)}, is being replayed. Its current step is: ${describe(context)}.${label} ${problem}, and nothing that would come after it; the flow does the rest. Then finish as completed. If nothing here does what the step meant, finish as failed.`;
}

function describe(context: StepContext): string {
  const { step, scope } = context;
  if (step.command === "inputText")
    return `type ${JSON.stringify(scope.text(step.text))} into the field that is meant for it`;
  if (step.command === "pressKey") return `press ${step.key}`;
  const selector = step.command === "swipe" ? step.from : "selector" in step ? step.selector : undefined;
  if (selector && step.command === "scrollUntilVisible")
    return `scroll until ${JSON.stringify(bind(context, selector).description)} shows, without tapping it`;
  if (selector) return `${step.command} ${JSON.stringify(bind(context, selector).description)}`;
  return "point" in step
    ? `${step.command} the control that was at ${step.point.x}% across and ${step.point.y}% down`
    : step.command;
}
