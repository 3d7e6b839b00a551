import type { JSX } from "preact";
import { isLandscape } from "../../core/geometry.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { Badge } from "../components/badge.tsx";
import { StatusLine } from "../components/callout.tsx";
import { actionText } from "../i18n/action-text.ts";
import { t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { Clearances } from "./clearances.tsx";
import { InstructionsAfter } from "../session/instructions.tsx";
import { PlaceFacts, ScreenBefore, ScreenNotice, StepResult } from "./step-parts.tsx";
import { UsageFacts } from "../session/usage-facts.tsx";

interface Props {
  step: StepRecord;
  sessionActive: boolean;
  /** Of the flow that the session replays. */
  flowName: string | undefined;
  /** In a session over several phones. */
  phoneName: string | undefined;
  onEnlarge: () => void;
}

export function StepItem({ step, sessionActive, flowName, phoneName, onEnlarge }: Props): JSX.Element {
  const { index, before, rationale, verdict, timings, usage, replayed } = step;
  const title = actionText(step);
  const inFlow = flowName !== undefined;
  return (
    <li class="step">
      <button
        type="button"
        class="thumbnail"
        data-landscape={isLandscape(before.screen)}
        aria-label={t("step.enlarge", { index })}
        onClick={onEnlarge}
      >
        <ScreenBefore step={step} />
      </button>
      <div class="step-text">
        <h3>
          <span class="step-number">{index}</span> <span>{title}</span>
        </h3>
        {phoneName && <StatusLine tone="neutral" icon="phone" text={phoneName} />}
        {replayed?.label && !title.includes(replayed.label) && <p class="thought">{replayed.label}</p>}
        {inFlow && !replayed && (
          <p class="clearances">
            <Badge tone="active" text={t("step.byModel")} />
          </p>
        )}
        <ScreenNotice step={step} />
        {rationale.thought && <p class="thought">{rationale.thought}</p>}
        {rationale.reasoning && (
          <details class="reasoning">
            <summary>{t("step.reasoning")}</summary>
            <p tabIndex={0}>{rationale.reasoning}</p>
          </details>
        )}
        <Clearances clearances={step.clearances} inFlow={inFlow} />
        <StepResult step={step} sessionActive={sessionActive} />
        {verdict?.crashLog && (
          <details class="crash-log">
            <summary>{t("step.crashLog")}</summary>
            <pre tabIndex={0}>{verdict.crashLog}</pre>
          </details>
        )}
        <p class="facts">
          {replayed && <PlaceFacts place={replayed} flowName={flowName} />}
          {timings.decideMs !== undefined && !replayed && (
            <span>{t("step.decideTime", { time: durationText(timings.decideMs) })}</span>
          )}
          {timings.actMs !== undefined && !["finish", "check", "screenshot"].includes(step.action.action) && (
            <span>{t("step.actTime", { time: durationText(timings.actMs) })}</span>
          )}
          <UsageFacts usage={usage} />
        </p>
      </div>
      <InstructionsAfter step={index} />
    </li>
  );
}
