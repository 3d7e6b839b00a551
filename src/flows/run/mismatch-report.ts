import { listElements } from "../../android/tree/elements.ts";
import type { Mismatch } from "../../core/records/flow-records.ts";
import { note } from "../../core/messages/notes.ts";
import type { StepAction } from "../../core/step-action.ts";
import { shorten } from "../../core/messages/template.ts";
import { commandOf } from "../commands/table.ts";
import { writeSteps } from "../file/write.ts";
import { checkOf, replaying, type StepMismatch, type StepContext } from "../replay/step-context.ts";
import { treeOf } from "../replay/watching.ts";

const maxTexts = 40;

/** Records the screen that did not fit, and gives it beside what the flow expected. */
export async function reportMismatch(context: StepContext, mismatch: StepMismatch): Promise<Mismatch> {
  const { step, flow, recordings, driver } = context;
  const snapshot = await driver.look();
  const tree = await treeOf(context, snapshot);
  const said = note("verdict.mismatch", { reason: mismatch.fault.toJSON() });
  await driver.report(
    snapshot,
    lookedFor(context, mismatch),
    replaying(context, { prepares: true, label: step.label ?? null }),
    "failed",
    said,
  );
  const elements = tree
    ? listElements(tree, snapshot.facts.screen, snapshot.state.keyboardBounds).elements
    : [];
  const isWithheld = driver.session.history.masker.mayBeOnScreen;
  return {
    flow: flow.name,
    line: step.line ?? 0,
    step: writeSteps([step]),
    expectedPicture: recordings[0]?.pictures[mismatch.isAboutNextPage ? "after" : "before"] ?? null,
    actualPicture: driver.session.history.keepsPictureOf(snapshot) ? snapshot.facts.observationId : null,
    // A secret that an app shows in groups would pass the mask.
    actualTexts: isWithheld
      ? []
      : [...new Set(elements.flatMap(({ label }) => (label ? [shorten(label, 80)] : [])))].slice(0, maxTexts),
  };
}

export async function reportPassedOver(context: StepContext, mismatch: StepMismatch): Promise<void> {
  const { driver } = context;
  const said = note("verdict.passedOver", { reason: mismatch.fault.toJSON() });
  await driver.report(await driver.look(), lookedFor(context, mismatch), replaying(context), "unknown", said);
}

/** A step with no target of its own is recorded as the picture of where it stopped. */
function lookedFor(context: StepContext, { isAboutNextPage }: StepMismatch): StepAction {
  const condition = isAboutNextPage ? undefined : commandOf(context.step).looksFor?.(context.step);
  return condition ? checkOf(context, condition) : { action: "screenshot", name: context.step.command };
}
