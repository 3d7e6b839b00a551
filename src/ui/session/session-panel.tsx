import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SessionSummary, StepRecord } from "../../core/records/records.ts";
import { hasResults } from "../../core/session-table.ts";
import { Alert } from "../components/alert.tsx";
import { StatusLine } from "../components/callout.tsx";
import { Empty } from "../components/empty.tsx";
import { FirstExample } from "../flows/example-button.tsx";
import { ResultTable } from "../results/result-table.tsx";
import { approvals } from "../state/approvals.ts";
import { nameOfPhone } from "../state/phone-names.ts";
import { shownPhone } from "../state/phones.ts";
import { shownSessionId } from "../state/route.ts";
import { isActive } from "../state/session-index.ts";
import {
  activeSessions,
  deciding,
  finishedStep,
  sessionError,
  shownSession,
  shownSteps,
} from "../state/sessions.ts";
import { actionText } from "../i18n/action-text.ts";
import { t } from "../i18n/text.ts";
import { followEnd } from "./follow-end.ts";
import { FollowUp } from "./follow-up.tsx";
import { InstructionForm, InstructionsAfter } from "./instructions.tsx";
import { Progress } from "./progress.tsx";
import { Screenshot } from "../steps/screenshot.tsx";
import { SessionHeader } from "./session-header.tsx";
import { StepItem } from "../steps/step-item.tsx";
import { resultsOf } from "../steps/step-result.ts";
import { StepDialog } from "../steps/step-dialog.tsx";
import { FlowReport } from "../flows/flow-report.tsx";

/** A run within the default budget shows whole. A longer one would make the page heavier with every step. */
const stepsAtOnce = 50;

export function SessionPanel(): JSX.Element {
  const session = shownSession.value;
  return (
    <section class="session-panel" aria-label={t("session.title")}>
      {session ? (
        <>
          <SessionHeader session={session} />
          <ResultTable sessions={[session]} />
          <FollowUp session={session} />
          <Progress session={session} open={!hasResults(session)} />
          <Timeline session={session} />
          {session.model !== null && activeSessions.value.includes(session) && (
            <InstructionForm session={session} />
          )}
          <Announcer />
        </>
      ) : shownSessionId.value ? (
        <div class="empty">
          <Alert error={sessionError.value} />
        </div>
      ) : (
        <Empty icon="steps" title={t("session.empty")} help={t("session.emptyHelp")}>
          {shownPhone.value?.kind === "demo" && <FirstExample />}
        </Empty>
      )}
    </section>
  );
}

/** The phone is named only when the session has several. */
function phoneOf({ deviceId }: StepRecord): string | undefined {
  const session = shownSession.value;
  return session && session.deviceIds.length > 1 ? nameOfPhone(deviceId, session) : undefined;
}

function Timeline({ session }: { session: SessionSummary }): JSX.Element {
  const active = isActive(session);
  const flowName = session.flow?.name;
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLOListElement>(null);
  const enlargedIndex = useSignal<number | null>(null);
  const steps = shownSteps.value;
  // Once the person has asked for earlier steps, none is taken away.
  const shownWhole = useSignal<string | null>(null);
  const { sessionId } = session;
  const from = shownWhole.value === sessionId ? 0 : Math.max(0, (steps?.length ?? 0) - stepsAtOnce);
  const enlarged = steps?.find(({ index }) => index === enlargedIndex.value);
  // It stays set, so that the last step is still followed when it arrives together with the outcome.
  const wasActive = useRef(false);
  wasActive.current ||= active;
  useLayoutEffect(() => {
    const content = scroller.current?.firstElementChild;
    return active && scroller.current && content ? followEnd(scroller.current, content) : undefined;
  }, [wasActive.current]);

  function showEarlier(): void {
    shownWhole.value = sessionId;
    // The button is about to be removed, so the focus is moved first.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <div class="timeline" ref={scroller}>
      <div>
        {from > 0 ? (
          <button type="button" class="quiet earlier-steps" onClick={showEarlier}>
            {t("step.showEarlier", { count: from })}
          </button>
        ) : (
          <InstructionsAfter step={0} />
        )}
        <ol aria-label={t("step.list")} ref={list} tabIndex={-1}>
          {steps?.slice(from).map((step) => (
            <StepItem
              key={step.index}
              step={step}
              sessionActive={active}
              flowName={flowName}
              phoneName={phoneOf(step)}
              onEnlarge={() => (enlargedIndex.value = step.index)}
            />
          ))}
        </ol>
        <Decision />
        {steps?.length === 0 && !active && <p class="empty">{t("session.noSteps")}</p>}
        {flowName !== undefined && steps && !active && <FlowReport />}
      </div>
      {enlarged && (
        <StepDialog
          step={enlarged}
          sessionActive={active}
          phoneName={phoneOf(enlarged)}
          onClose={() => (enlargedIndex.value = null)}
        />
      )}
    </div>
  );
}

/** This is a separate component, so that each streamed token redraws only this. */
function Decision(): JSX.Element | null {
  if (!deciding.value) return null;
  const { sessionId, observationId, text, reasoning } = deciding.value;
  const awaitsApproval = approvals.value.some((request) => request.sessionId === sessionId);
  return (
    <div class="step">
      <div class="thumbnail">
        <Screenshot observationId={observationId} alt="" />
      </div>
      <div class="step-text">
        <StatusLine tone="active" text={t(awaitsApproval ? "approval.waiting" : "session.deciding")} />
        {reasoning && (
          <div class="stream thinking">
            <p>{reasoning}</p>
          </div>
        )}
        <div class="stream">
          <p>{text}</p>
        </div>
      </div>
    </div>
  );
}

function Announcer(): JSX.Element {
  const step = finishedStep.value;
  return (
    <p class="visually-hidden" aria-live="polite" aria-atomic="true">
      {step?.sessionId === shownSessionId.value &&
        t("step.announcement", {
          index: step.index,
          action: [actionText(step), phoneOf(step)].filter(Boolean).join(", "),
          result: resultsOf(step, true)
            .map(({ text }) => text)
            .join(" "),
        })}
    </p>
  );
}
