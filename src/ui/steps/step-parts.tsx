import type { JSX } from "preact";
import type { FlowPlace } from "../../core/records/flow-records.ts";
import { isLandscape } from "../../core/geometry.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { StatusLine } from "../components/callout.tsx";
import { longestSpelledOut } from "../i18n/action-text.ts";
import { messageText, t } from "../i18n/text.ts";
import { inputsOf } from "./gestures.ts";
import { Screenshot } from "./screenshot.tsx";
import { partsOf } from "./step-details.ts";
import { resultsOf } from "./step-result.ts";

export function ScreenBefore({ step }: { step: StepRecord }): JSX.Element {
  const { index, before } = step;
  return (
    <Screenshot
      observationId={before.observationId}
      screen={before.screen}
      alt={t("step.beforeImage", { index })}
      {...inputsOf(step)}
    />
  );
}

export function Comparison({ step }: { step: StepRecord }): JSX.Element {
  const { index, before, after, changes = [] } = step;
  return (
    <div class="comparison" data-landscape={isLandscape(before.screen)}>
      <figure>
        <figcaption>{t("step.before")}</figcaption>
        <ScreenBefore step={step} />
      </figure>
      {after && (
        <figure>
          <figcaption>{t("step.after")}</figcaption>
          <Screenshot
            observationId={after.observationId}
            screen={after.screen}
            changes={changes}
            alt={t("step.afterImage", { index })}
          />
        </figure>
      )}
    </div>
  );
}

export function StepResult({
  step,
  sessionActive,
}: {
  step: StepRecord;
  sessionActive: boolean;
}): JSX.Element {
  return (
    <>
      {resultsOf(step, sessionActive).map(({ text, tone }, index) => (
        <StatusLine key={index} tone={tone} text={text} />
      ))}
      <StepDetails step={step} />
    </>
  );
}

/** What the UI tree showed to have happened, and for a sequence after which of its actions. */
function StepDetails({ step }: { step: StepRecord }): JSX.Element | null {
  const details = step.verdict?.details ?? [];
  const parts = partsOf(step);
  if (details.length === 0 && parts.length <= longestSpelledOut) return null;
  if (parts.length === 0) return <p class="step-details">{details.map(messageText).join(" ")}</p>;
  return (
    <ol class="step-details">
      {parts.map(({ action, details: seen, isUndone }, at) => (
        <li key={at} data-undone={isUndone}>
          <span>{isUndone ? t("step.undone", { action }) : action}</span>
          {seen.length > 0 && <p>{seen.join(" ")}</p>}
        </li>
      ))}
    </ol>
  );
}

export function ScreenNotice({ step: { before } }: { step: StepRecord }): JSX.Element | null {
  return before.notice && <StatusLine tone="neutral" text={messageText(before.notice)} />;
}

/** Items for a line of `facts`. */
export function PlaceFacts({
  place,
  flowName,
}: {
  place: FlowPlace;
  flowName: string | undefined;
}): JSX.Element {
  const { flow, line, foundBy } = place;
  return (
    <>
      <span>{flow === flowName ? t("step.line", { line }) : t("step.lineOf", { line, flow })}</span>
      {foundBy && <span>{t(`step.foundBy.${foundBy}`)}</span>}
    </>
  );
}
