import type { StepRecord, Verdict } from "../../core/records.ts";
import type { Tone } from "../components/tone.ts";
import { errorText, noteText, t } from "../text/text.ts";

const tones: Record<Verdict["status"], Tone> = {
  confirmed: "good",
  no_effect: "warning",
  failed: "bad",
  unknown: "neutral",
};

export function resultOf(
  { verdict, error }: StepRecord,
  sessionActive: boolean,
): { text: string; tone: Tone } {
  if (error) {
    return error.executionState === "outcome_unknown"
      ? { text: t("step.errorMayHaveHappened", { error: errorText(error) }), tone: "warning" }
      : { text: errorText(error), tone: error.code === "cancelled" ? "neutral" : "bad" };
  }
  if (verdict) {
    const text = verdict.settled ? noteText(verdict) : t("step.unsettled", { verdict: noteText(verdict) });
    return { text, tone: tones[verdict.status] };
  }
  return sessionActive
    ? { text: t("step.working"), tone: "active" }
    : { text: t("step.mayHaveHappened"), tone: "warning" };
}
