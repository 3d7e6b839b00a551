import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FaultKey } from "../../core/faults.ts";
import type { SessionSummary } from "../../core/records.ts";
import { Alert } from "../components/alert.tsx";
import { Icon } from "../components/icon.tsx";
import { resume } from "../state/composer.ts";
import { activeSessions, control, isActive, sessionError, shownSteps } from "../state/sessions.ts";
import { t } from "../text/text.ts";
import { dateText, durationText } from "../text/time.ts";
import { Elapsed } from "./elapsed.tsx";
import { ResumeNote } from "./resume-note.tsx";
import { statusOf } from "./status.ts";
import { UsageFacts } from "./usage-facts.tsx";

export function SessionHeader({ session }: { session: SessionSummary }): JSX.Element {
  const { sessionId, objective, model, usage, startedAt, endedAt } = session;
  const maxSteps = model === null ? null : session.settings.maxSteps;
  const maxTokens = session.settings.maxTokens || null;
  const { text, tone } = statusOf(session);
  const count = shownSteps.value?.length ?? 0;
  const title = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    // Brings the session into view and Pause within one Tab, unless a script opened it while someone types.
    if (model !== null || !document.activeElement?.matches("input, textarea, canvas")) title.current?.focus();
  }, []);

  return (
    <header class="session-header stack">
      <h2 ref={title} tabIndex={-1} title={objective}>
        {objective}
      </h2>
      <div class="session-bar">
        <span class="badge dotted" data-tone={tone} role="status" aria-label={t("session.status")}>
          {text}
        </span>
        <p class="facts">
          <span>
            {maxSteps === null
              ? t("session.stepCount", { count })
              : t("session.stepBudget", { count, maxSteps })}
          </span>
          <span>{model ?? t("session.script")}</span>
          <span>{dateText(startedAt)}</span>
          {endedAt !== null && <span>{durationText(endedAt - startedAt)}</span>}
          {isActive(session) && <Elapsed since={startedAt} />}
        </p>
        {activeSessions.value.some((active) => active.sessionId === sessionId) && (
          <Controls session={session} />
        )}
      </div>
      {(usage !== null || Boolean(maxTokens)) && (
        <p class="facts">
          <UsageFacts usage={usage} budget={maxTokens} />
        </p>
      )}
      <Explanation session={session} />
      <ResumeNote session={session} />
      {sessionError.value?.messageKey !== session.pauseReason?.messageKey && (
        <Alert error={sessionError.value} />
      )}
    </header>
  );
}

function Controls({ session }: { session: SessionSummary }): JSX.Element {
  const { sessionId, status, model } = session;
  const toggle = status === "paused" ? "resume" : "pause";
  return (
    <div class="session-controls">
      {model !== null && (
        <button
          type="button"
          onClick={() => void (toggle === "resume" ? resume(session) : control("pause", { sessionId }))}
        >
          <Icon name={toggle === "resume" ? "play" : "pause"} />
          {t(`session.${toggle}`)}
        </button>
      )}
      <button type="button" class="danger" onClick={() => void control("cancel", { sessionId })}>
        <Icon name="stop" />
        {t("session.stop")}
      </button>
    </div>
  );
}

function Explanation({ session }: { session: SessionSummary }): JSX.Element {
  const { status, outcome, summary, error, pauseReason } = session;
  // Stopping is the person's own doing, not a fault to alert them to.
  const fault = outcome === "cancelled" ? null : error;
  const account = status === "interrupted" ? t("session.interrupted") : summary;
  return (
    <>
      {account && account !== fault?.message && <p class="summary">{account}</p>}
      <Alert error={fault} />
      <Alert error={pauseReason} tone="warning" text={pauseText(pauseReason?.messageKey)} />
    </>
  );
}

/** The lock's own messages are for a script, which has to go on by itself. */
function pauseText(reason: FaultKey | undefined): string | undefined {
  if (reason === "phone.locked") return t("session.pausedLocked");
  return reason === "phone.asleep" ? t("session.pausedAsleep") : undefined;
}
