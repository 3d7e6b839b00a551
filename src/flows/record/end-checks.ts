import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import type { FlowStep } from "../../core/flow.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { keyOf } from "../recordings.ts";
import { describePattern } from "../syntax/pattern.ts";
import type { ParameterNames } from "./parameters.ts";
import type { Input } from "./recorded-events.ts";

/**
 * The checks that end a flow. Their recordings hold the last screenshot, so that a run that ends elsewhere can show
 * both. None looks for one of the `values` that were read, since those change.
 */
export function endChecks(
  last: Input | undefined,
  steps: readonly StepRecord[],
  names: ParameterNames,
  values: readonly string[],
): { step: FlowStep; recording: Recording }[] {
  if (!last?.recorded.ending) return [];
  const { typed, landmark } = last.recorded.ending;
  const parameter = typed?.text === undefined ? undefined : names.known(describePattern(typed.text, String));
  const words = foldText(describePattern(landmark?.text ?? "", String));
  const isLasting = !values.some((value) => holdsWords(words, foldText(value)));
  const selectors = [
    isLasting ? landmark : null,
    parameter === undefined ? null : { ...typed, text: parameter },
  ];
  const { before, after } = steps.at(-1) ?? last.step;
  const end = after ?? before;
  return selectors
    .filter((selector) => selector !== null)
    .map((selector) => {
      const step = { command: "assertVisible", selector } as const;
      return { step, recording: recordingOfLook(step, end, end.observationId) };
    });
}

/** The recording of a step that sends nothing. */
export function recordingOfLook(
  step: FlowStep,
  { package: app, activity, screen }: Recording["before"],
  picture: string | null,
): Recording {
  return {
    key: keyOf(step),
    classes: [],
    leadsTo: [],
    changed: false,
    target: null,
    before: { package: app, activity, screen },
    pictures: { before: picture, after: null },
  };
}
