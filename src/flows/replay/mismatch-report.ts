import { listElements } from "../../android/tree/elements.ts";
import type { Condition } from "../../core/flow.ts";
import type { Mismatch } from "../../core/flow-records.ts";
import { note } from "../../core/notes.ts";
import type { StepAction } from "../../core/step-action.ts";
import { shorten } from "../../core/template.ts";
import { writeSteps } from "../format/format.ts";
import { checkOf } from "./commands.ts";
import { replaying, type StepMismatch, type Turn } from "./turn.ts";
import { treeOf } from "./watching.ts";

const maxTexts = 40;

/** Records the screen that did not fit, and gives it beside what the flow expected. */
export async function reportMismatch(turn: Turn, mismatch: StepMismatch): Promise<Mismatch> {
  const { step, flow, recordings, performer } = turn;
  const sight = await performer.look();
  const tree = await treeOf(turn, sight);
  const said = note("verdict.mismatch", { reason: mismatch.message });
  await performer.report(
    sight,
    lookedFor(turn, mismatch),
    replaying(turn, { prepares: true, label: step.label ?? null }),
    "failed",
    said,
  );
  const elements = tree ? listElements(tree, sight.facts.screen, sight.state.keyboardBounds).elements : [];
  const isWithheld = performer.session.logbook.secrecy.mayBeOnScreen;
  return {
    flow: flow.name,
    line: step.line ?? 0,
    step: writeSteps([step]),
    expectedPicture: recordings[0]?.pictures[mismatch.isAboutSequel ? "after" : "before"] ?? null,
    actualPicture: performer.session.logbook.keepsPictureOf(sight) ? sight.facts.observationId : null,
    // A secret that an app shows in groups would pass the mask.
    actualTexts: isWithheld
      ? []
      : [...new Set(elements.flatMap(({ label }) => (label ? [shorten(label, 80)] : [])))].slice(0, maxTexts),
  };
}

export async function reportPassedOver(turn: Turn, mismatch: StepMismatch): Promise<void> {
  const { performer } = turn;
  const said = note("verdict.passedOver", { reason: mismatch.message });
  await performer.report(await performer.look(), lookedFor(turn, mismatch), replaying(turn), "unknown", said);
}

/** A step with no target of its own is recorded as the picture of where it stopped. */
function lookedFor(turn: Turn, { isAboutSequel }: StepMismatch): StepAction {
  const condition = isAboutSequel ? undefined : conditionOf(turn);
  return condition ? checkOf(turn, condition) : { action: "screenshot", name: turn.step.command };
}

function conditionOf({ step }: Turn): Condition | undefined {
  if (step.command === "assertNotVisible") return { notVisible: step.selector };
  if (step.command === "extendedWaitUntil") return step.until;
  const visible = step.command === "swipe" ? step.from : "selector" in step ? step.selector : undefined;
  return visible && { visible };
}
