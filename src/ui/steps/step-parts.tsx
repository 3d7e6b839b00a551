import type { JSX } from "preact";
import type { FlowPlace } from "../../core/records/flow-records.ts";
import { isLandscape } from "../../core/geometry.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { Icon, Spinner } from "../components/icon.tsx";
import type { Tone } from "../components/tone.ts";
import { messageText, t } from "../i18n/text.ts";
import { inputsOf } from "./marks.tsx";
import { Screenshot, type ScreenshotView } from "./screenshot.tsx";
import { resultsOf } from "./step-result.ts";

interface PictureProps {
  step: StepRecord;
  Picture?: ScreenshotView;
}

export function ScreenBefore({ step, Picture = Screenshot }: PictureProps): JSX.Element {
  const { index, before } = step;
  return (
    <Picture
      observationId={before.observationId}
      screen={before.screen}
      alt={t("step.beforeImage", { index })}
      {...inputsOf(step)}
    />
  );
}

export function Comparison({ step, Picture = Screenshot }: PictureProps): JSX.Element {
  const { index, before, after, changes = [] } = step;
  return (
    <div class="comparison" data-landscape={isLandscape(before.screen)}>
      <figure>
        <figcaption>{t("step.before")}</figcaption>
        <ScreenBefore step={step} Picture={Picture} />
      </figure>
      {after && (
        <figure>
          <figcaption>{t("step.after")}</figcaption>
          <Picture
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
        <p key={index} class="step-result" data-tone={tone}>
          <ResultIcon tone={tone} />
          <span>{text}</span>
        </p>
      ))}
    </>
  );
}

export function ResultIcon({ tone }: { tone: Tone }): JSX.Element {
  if (tone === "active") return <Spinner />;
  return <Icon name={tone === "good" ? "check" : tone === "neutral" ? "info" : "warning"} />;
}

export function ScreenNotice({ step: { before } }: { step: StepRecord }): JSX.Element | null {
  return (
    before.notice && (
      <p class="step-result" data-tone="neutral">
        <Icon name="info" />
        <span>{messageText(before.notice)}</span>
      </p>
    )
  );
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
