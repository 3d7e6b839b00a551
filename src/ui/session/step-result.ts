import type { TaplineError } from "../../core/errors.ts";
import type { StepRecord, Verdict } from "../../core/records.ts";
import type { Tone } from "../components/tone.ts";
import { errorText, noteText, t } from "../text/text.ts";

const tones: Record<Verdict["status"], Tone> = {
  confirmed: "good",
  no_effect: "warning",
  failed: "bad",
  unknown: "neutral",
};

interface Line {
  text: string;
  tone: Tone;
}

/** A sequence that was cut short has both a verdict on what ran, and the error that stopped it. */
export function resultsOf({ verdict, error, replayed }: StepRecord, sessionActive: boolean): Line[] {
  // The error's own words are addressed to a model.
  if (replayed && !verdict && error?.code === "approval_denied")
    return [{ text: t("approval.stepRefused"), tone: "warning" }];
  const lines = [...(verdict ? [verdictLine(verdict)] : []), ...(error ? [errorLine(error)] : [])];
  if (lines.length > 0) return lines;
  return sessionActive
    ? [{ text: t("step.working"), tone: "active" }]
    : [{ text: t("step.mayHaveHappened"), tone: "warning" }];
}

function verdictLine(verdict: Verdict): Line {
  const text = verdict.settled ? noteText(verdict) : t("step.unsettled", { verdict: noteText(verdict) });
  return { text, tone: tones[verdict.status] };
}

function errorLine(error: TaplineError): Line {
  if (error.executionState === "outcome_unknown")
    return { text: t("step.errorMayHaveHappened", { error: errorText(error) }), tone: "warning" };
  const isFault = error.code !== "cancelled" && error.code !== "human_required";
  return { text: errorText(error), tone: isFault ? "bad" : "neutral" };
}
