import type { JSX } from "preact";
import type { SessionSummary, StepRecord } from "../../core/records/records.ts";
import { Badge } from "../components/badge.tsx";
import { Callout } from "../components/callout.tsx";
import { driverText, endingText, statusOf } from "../session/status.ts";
import { UsageFacts } from "../session/usage-facts.tsx";
import { messageText, t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { phoneLabel } from "./phone-label.ts";
import { TimeBreakdown } from "../steps/time-bar.tsx";
import { sessionShares } from "../steps/time-shares.ts";

export interface Recorded {
  session: SessionSummary;
  steps: StepRecord[];
}

/** A report is read later and elsewhere, so it writes its dates more fully than the page. */
export function SessionFacts(props: Recorded & { dateText: (epochMs: number) => string }): JSX.Element {
  const { session, steps, dateText } = props;
  const { startedAt, endedAt, importedAt, deviceIds, usage } = session;
  return (
    <div class="trace-facts facts">
      <Badge class="badge dotted" {...statusOf(session)} />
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
  const { outcome, error, flow } = session;
  const ending = endingText(session, error);
  const shares = sessionShares(session, steps);
  const params = Object.entries(flow?.params ?? {});
  return (
    <>
      {ending && <p class="trace-summary">{ending}</p>}
      {error && (
        <Callout
          tone={outcome === "failed" ? "bad" : outcome === "blocked" ? "warning" : "neutral"}
          icon="warning"
          text={messageText(error)}
        />
      )}
      {params.length > 0 && (
        <ul class="facts" aria-label={t("parameters.title")}>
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
