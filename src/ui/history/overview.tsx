import type { JSX } from "preact";
import type { SessionSummary, StepRecord } from "../../core/records/records.ts";
import { Icon } from "../components/icon.tsx";
import { statusOf } from "../session/status.ts";
import { UsageFacts } from "../session/usage-facts.tsx";
import { messageText, summaryText, t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { phoneLabel } from "./phone-label.ts";
import { TimeBreakdown } from "../steps/time-bar.tsx";
import { sessionShares } from "../steps/time-shares.ts";

export interface Recorded {
  session: SessionSummary;
  steps: StepRecord[];
}

export function driverText({ flow, model }: SessionSummary): string {
  if (!flow) return model ?? t("session.script");
  return model === null ? t("session.flowAlone") : t("session.flowHelped", { model });
}

/** A report is read later and elsewhere, so it writes its dates more fully than the page. */
export function SessionFacts(props: Recorded & { dateText: (epochMs: number) => string }): JSX.Element {
  const { session, steps, dateText } = props;
  const { startedAt, endedAt, importedAt, deviceIds, usage } = session;
  const { text, tone } = statusOf(session);
  return (
    <div class="trace-facts facts">
      <span class="badge dotted" data-tone={tone}>
        {text}
      </span>
      <strong>{driverText(session)}</strong>
      {deviceIds.map((deviceId) => (
        <span key={deviceId}>{phoneLabel(session, deviceId)}</span>
      ))}
      <span>{dateText(startedAt)}</span>
      {endedAt !== null && <span>{durationText(endedAt - startedAt)}</span>}
      <span>{t("session.stepCount", { count: steps.length })}</span>
      <UsageFacts usage={usage} />
      {importedAt !== undefined && <span>{t("viewer.importedAt", { date: dateText(importedAt) })}</span>}
    </div>
  );
}

/** How it ended, and where its time went. */
export function Overview({ session, steps }: Recorded): JSX.Element {
  const { status, outcome, summary, error, flow } = session;
  const account = status === "interrupted" ? t("session.interrupted") : summaryText(session);
  const shares = sessionShares(session, steps);
  const params = Object.entries(flow?.params ?? {});
  return (
    <>
      {account && (status === "interrupted" || summary !== error?.message) && (
        <p class="trace-summary">{account}</p>
      )}
      {error && (
        <p
          class="callout"
          data-tone={outcome === "failed" ? "bad" : outcome === "blocked" ? "warning" : "neutral"}
        >
          <Icon name="warning" />
          <span>{messageText(error)}</span>
        </p>
      )}
      {params.length > 0 && (
        <ul class="facts" aria-label={t("viewer.parameters")}>
          {params.map(([name, value]) => (
            <li key={name}>
              {name} <strong>{value}</strong>
            </li>
          ))}
        </ul>
      )}
      {shares.length > 0 && (
        <section aria-label={t("history.time.session")}>
          <TimeBreakdown shares={shares} />
        </section>
      )}
    </>
  );
}
