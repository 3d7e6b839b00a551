import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ErrorKey } from "../../core/messages/error-messages.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { Alert } from "../components/alert.tsx";
import { Badge } from "../components/badge.tsx";
import { Callout } from "../components/callout.tsx";
import { Chain } from "../history/chain.tsx";
import { SessionActions } from "../history/session-actions.tsx";
import { namesOfPhones } from "../state/phone-names.ts";
import { groupLink, pageLink, sessionLink, viewerLink } from "../state/route.ts";
import { isActive } from "../state/session-index.ts";
import { isHandedOver, sessionError } from "../state/sessions.ts";
import { messageText, t } from "../i18n/text.ts";
import { dateText, durationText } from "../i18n/time.ts";
import { Budgets, PhoneBudgets } from "./budget-facts.tsx";
import { Controls } from "./controls.tsx";
import { DriverFacts } from "./driver-facts.tsx";
import { Elapsed } from "./elapsed.tsx";
import { HandOver } from "./hand-over.tsx";
import { ResumeNote } from "./resume-note.tsx";
import { RunProgress } from "./run-progress.tsx";
import { endingText, statusOf } from "./status.ts";
import { UsageFacts } from "./usage-facts.tsx";

export function SessionHeader({ session }: { session: SessionSummary }): JSX.Element {
  const { objective, flow, model, usage, startedAt, endedAt, deviceIds, groupId } = session;
  // Only a model's steps count against a flow's budgets.
  const hasBudgets = !flow || model !== null;
  const maxTokens = (hasBudgets && session.settings.maxTokens) || null;
  const showsBudgets = hasBudgets && endedAt === null;
  const title = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    // Brings the session into view and Pause within one Tab, unless a script opened it while someone types.
    if (model !== null || !document.activeElement?.matches("input, textarea, canvas")) title.current?.focus();
  }, []);

  return (
    <header class="session-header stack">
      <Chain session={session} linkTo={sessionLink} />
      <h2 ref={title} tabIndex={-1} title={objective}>
        {objective}
      </h2>
      <div class="session-bar">
        <Badge class="badge dotted" {...statusOf(session)} role="status" aria-label={t("session.status")} />
        <p class="facts">
          {groupId !== undefined && (
            <>
              <strong>{namesOfPhones(session)}</strong>
              <a href={groupLink(groupId)}>{t("session.openGroup")}</a>
            </>
          )}
          <DriverFacts session={session} />
          {!isActive(session) && <span>{dateText(startedAt)}</span>}
          {endedAt !== null && <span>{durationText(endedAt - startedAt)}</span>}
          {isActive(session) && <Elapsed since={startedAt} />}
        </p>
        <Controls session={session} />
      </div>
      {isActive(session) && <RunProgress session={session} />}
      {showsBudgets && <Budgets session={session} />}
      {deviceIds.length > 1 && <PhoneBudgets session={session} />}
      <Explanation session={session} />
      <ResumeNote session={session} />
      {sessionError.value?.messageKey !== session.pauseReason?.messageKey && (
        <Alert error={sessionError.value} />
      )}
      <div class="session-foot">
        <p class="facts">
          <UsageFacts usage={usage} budget={showsBudgets ? null : maxTokens} />
        </p>
        <a href={viewerLink(session.sessionId)}>{t("session.inspect")}</a>
        <SessionActions session={session} error={sessionError} compact />
      </div>
    </header>
  );
}

function Explanation({ session }: { session: SessionSummary }): JSX.Element {
  const { outcome, error, pauseReason } = session;
  // Stopping is the person's own doing, not an error to alert them to.
  const problem = outcome === "cancelled" ? null : error;
  if (session.flow && problem?.code === "approval_denied")
    return <Alert error={problem} tone="warning" text={t("approval.flowRefused")} />;
  const ending = endingText(session, problem);
  return (
    <>
      {ending && <p class="summary">{ending}</p>}
      <Alert error={problem} />
      {isHandedOver(session) ? (
        <HandOver session={session} />
      ) : pauseReason?.messageKey === "store.paused" ? (
        <Callout tone="warning" role="alert" text={messageText(pauseReason)}>
          <a href={pageLink("settings", "data")}>{t("session.cleanUp")}</a>
        </Callout>
      ) : (
        <Alert error={pauseReason} tone="warning" text={pauseText(pauseReason?.messageKey)} />
      )}
    </>
  );
}

/** The messages about a locked phone are written for scripts, so the page has its own. */
function pauseText(reason: ErrorKey | undefined): string | undefined {
  if (reason === "phone.locked") return t("session.pausedLocked");
  return reason === "phone.asleep" ? t("session.pausedAsleep") : undefined;
}
