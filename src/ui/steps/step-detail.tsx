import type { ComponentChildren, JSX } from "preact";
import type { SessionSummary, StepRecord } from "../../core/records/records.ts";
import { Clearances } from "./clearances.tsx";
import { inputsOf } from "./gestures.ts";
import { Comparison, PlaceFacts, ScreenNotice, StepResult } from "./step-parts.tsx";
import { UsageFacts } from "../session/usage-facts.tsx";
import { isActive } from "../state/session-index.ts";
import { t } from "../i18n/text.ts";
import { phoneLabel } from "../history/phone-label.ts";
import { TimeBreakdown } from "./time-bar.tsx";
import { stepShares } from "./time-shares.ts";

/** An action with rows or data can be very long, and then gets a box that scrolls. */
const longestInline = 1000;

/** All that is known of a step, for the viewer and the report alike. */
export function StepDetail({ session, step }: { session: SessionSummary; step: StepRecord }): JSX.Element {
  const { index, deviceId, action, before, after, rationale, clearances, verdict, usage, replayed } = step;
  const { flow, deviceIds, instructions } = session;
  const json = JSON.stringify(action);
  const shares = stepShares(step);
  const places = [before, after].flatMap((facts) => facts?.activity ?? facts?.package ?? []);
  const words = (label: string, text: string | undefined): JSX.Element | null =>
    text ? (
      <Entry label={label}>
        <p class="prose">{text}</p>
      </Entry>
    ) : null;
  return (
    <div class="step-detail">
      <div class="step-pictures">
        <Comparison step={step} />
        <Legend step={step} />
      </div>
      <div class="step-record">
        <dl>
          {deviceIds.length > 1 && words(t("common.phone"), phoneLabel(session, deviceId))}
          {words(
            t("instruction.yours"),
            instructions.flatMap(({ afterStep, text }) => (afterStep === index - 1 ? text : [])).join("\n"),
          )}
          <Entry label={t("detail.result")}>
            <StepResult step={step} sessionActive={isActive(session)} />
            <ScreenNotice step={step} />
            <Clearances clearances={clearances} inFlow={flow !== undefined} />
          </Entry>
          {verdict?.crashLog && (
            <Entry label={t("step.crashLog")}>
              <pre tabIndex={0}>{verdict.crashLog}</pre>
            </Entry>
          )}
          {words(t("detail.thought"), rationale.thought)}
          {words(t("detail.expect"), rationale.expect)}
          {words(t("detail.effect"), rationale.effect)}
          {rationale.reasoning && (
            <Entry label={t("step.reasoning")}>
              <blockquote tabIndex={0}>{rationale.reasoning}</blockquote>
            </Entry>
          )}
          {words(t("approval.control"), clearances.flatMap(({ label }) => label ?? []).join("\n"))}
          {flow && (
            <Entry label={t("session.flow")}>
              <p class="facts">
                {replayed ? <PlaceFacts place={replayed} flowName={flow.name} /> : t("step.byModel")}
                {replayed?.label && <span>{replayed.label}</span>}
              </p>
            </Entry>
          )}
          {shares.length > 0 && (
            <Entry label={t("history.time.step")}>
              <TimeBreakdown shares={shares} />
            </Entry>
          )}
          {usage && (
            <Entry label={t("detail.tokens")}>
              <p class="facts">
                <UsageFacts usage={usage} />
              </p>
            </Entry>
          )}
        </dl>
        <details>
          <summary>{t("detail.technical")}</summary>
          <dl>
            {step.log && (
              <Entry label={t("step.log")}>
                <pre tabIndex={0}>{step.log.join("\n")}</pre>
              </Entry>
            )}
            {places.length > 0 && (
              <Entry label={t("detail.screen")}>
                <code>{[...new Set(places)].join(" → ")}</code>
              </Entry>
            )}
            <Entry label={t("detail.action")}>
              {json.length > longestInline ? <pre tabIndex={0}>{json}</pre> : <code>{json}</code>}
            </Entry>
          </dl>
        </details>
      </div>
    </div>
  );
}

function Entry({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Legend({ step }: { step: StepRecord }): JSX.Element {
  const { gestures, targets } = inputsOf(step);
  const drawn = { touch: gestures, target: targets, change: step.changes ?? [] };
  return (
    <p class="facts mark-legend">
      {(["touch", "target", "change"] as const)
        .filter((mark) => drawn[mark].length > 0)
        .map((mark) => (
          <span key={mark} data-mark={mark}>
            {t(`legend.${mark}`)}
          </span>
        ))}
    </p>
  );
}
