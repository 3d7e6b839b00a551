import type { JSX } from "preact";
import type { Clearance } from "../../core/records/approval.ts";
import type { Tone } from "../components/tone.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";

const tones: Record<NonNullable<Clearance["answer"]>, Tone> = {
  approved: "good",
  granted: "active",
  denied: "bad",
  unanswered: "warning",
};

export function Clearances({
  clearances,
  inFlow,
}: {
  clearances: Clearance[];
  inFlow: boolean;
}): JSX.Element | null {
  // The badges are keyed by text, because the inputs of a sequence often have the same clearance.
  const marks = new Map<string, Tone>();
  for (const { answer, classes, targetChecked, byAllowance, secondLook } of clearances) {
    if (answer) {
      const key = byAllowance ? "alwaysAllowed" : answer === "granted" && inFlow ? "grantedToFlow" : answer;
      marks.set(answerText(t(`clearance.${key}`), classes), tones[answer]);
    }
    if (!targetChecked)
      marks.set(t(secondLook === "harmless" ? "clearance.secondLook" : "clearance.unchecked"), "neutral");
  }
  if (marks.size === 0) return null;
  return (
    <p class="clearances">
      {Array.from(marks, ([text, tone]) => (
        <span key={text} class="badge" data-tone={tone}>
          {text}
        </span>
      ))}
    </p>
  );
}

function answerText(answer: string, classes: Clearance["classes"]): string {
  const names = listText(classes.map((name) => t(`effect.${name}`)));
  return names ? t("clearance.withClasses", { answer, classes: names }) : answer;
}
