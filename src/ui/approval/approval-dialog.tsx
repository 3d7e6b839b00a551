import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { ApprovalRequest } from "../../core/records/approval-request.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import { isLandscape } from "../../core/geometry.ts";
import { Alert } from "../components/alert.tsx";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { byPerson } from "../components/trusted.ts";
import { useNow } from "../components/use-now.ts";
import { Screenshot } from "../steps/screenshot.tsx";
import { answerApproval, approvals } from "../state/approvals.ts";
import { control } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { AlwaysAllow } from "./always-allow.tsx";
import { ApprovalFacts } from "./approval-facts.tsx";
import { useArmed } from "./use-armed.ts";
import { Dialog, DialogTitle } from "../components/dialog.tsx";

/** Shows one request at a time, each in a new dialog, so that a key press or click cannot carry over to the next. */
export function PendingApproval(): JSX.Element | null {
  const [request] = approvals.value;
  return request ? <ApprovalDialog key={request.approvalId} request={request} /> : null;
}

function ApprovalDialog({ request }: { request: ApprovalRequest }): JSX.Element {
  const { approvalId, sessionId, observationId, screen, touches, classes, offers, expiresAt } = request;
  const dialog = useRef<HTMLDialogElement>(null);
  const denyButton = useRef<HTMLButtonElement>(null);
  const id = useId();
  const armed = useArmed();
  const error = useSignal<TaplineError | null>(null);
  const queued = approvals.value.length - 1;
  const deny = (): void => void answerApproval(approvalId, false);

  useLayoutEffect(() => {
    const element = dialog.current;
    denyButton.current?.focus();
    // Closing the dialog restores the focus, which removing it would not.
    return () => element?.close();
  }, []);

  return (
    <Dialog
      dialogRef={dialog}
      class="approval"
      role="alertdialog"
      aria-describedby={`${id}-facts`}
      onClose={deny}
      onKeyDown={(event) => {
        // A key that is still held down from the previous request must not answer this one.
        if (event.repeat && event.key !== "Tab" && !armed) event.preventDefault();
      }}
      onClickCapture={(event) => {
        // The second click of a double click must not answer it either.
        if (event.detail > 1 && !armed) event.stopPropagation();
      }}
      onKeyUp={(event) => {
        // A space that the person was typing elsewhere must not press a button.
        if (!armed && event.key === " ") event.preventDefault();
      }}
    >
      <header class="button-row">
        <DialogTitle title={t("approval.title")} />
        {classes.map((name) => (
          <Badge key={name} tone="warning" text={t(`effect.${name}`)} />
        ))}
      </header>
      <div class="approval-body" data-landscape={isLandscape(screen)}>
        <Screenshot
          observationId={observationId}
          screen={screen}
          touches={touches}
          alt={t("approval.image")}
        />
        <ApprovalFacts request={request} id={`${id}-facts`} />
      </div>
      <footer class="button-row">
        <AlwaysAllow
          offers={offers}
          disabled={!armed}
          onChoose={async (kind) => (error.value = await answerApproval(approvalId, true, kind))}
        />
        <Alert error={error.value} />
        <TimeLeft until={expiresAt} />
        {queued > 0 && <small>{t("approval.queued", { count: queued })}</small>}
        <Button
          icon="stop"
          label={t("approval.stop")}
          class="danger quiet"
          onClick={() => void control("cancel", { sessionId })}
        />
        <button ref={denyButton} type="button" onClick={deny}>
          {t("approval.deny")}
        </button>
        <button
          type="button"
          class="primary"
          disabled={!armed}
          onClick={byPerson(() => answerApproval(approvalId, true))}
        >
          {t("approval.approve")}
        </button>
      </footer>
    </Dialog>
  );
}

function TimeLeft({ until }: { until: number }): JSX.Element {
  const seconds = Math.max(1, Math.round((until - useNow()) / 1000));
  return <small role="timer">{t("approval.timeLeft", { time: durationText(seconds * 1000) })}</small>;
}
