import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { StepRecord } from "../../core/records/records.ts";
import { viewerLink } from "../history/addresses.ts";
import { actionText } from "../i18n/action-text.ts";
import { t } from "../i18n/text.ts";
import { Comparison, StepResult } from "./step-parts.tsx";

interface Props {
  step: StepRecord;
  sessionActive: boolean;
  /** In a session over several phones. */
  phoneName: string | undefined;
  onClose: () => void;
}

export function StepDialog({ step, sessionActive, phoneName, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { index } = step;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="step-dialog"
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={({ target, currentTarget }) => {
        // The content covers the dialog, so only the backdrop has it as its target.
        if (target === currentTarget) currentTarget.close();
      }}
    >
      <div class="stack">
        <div class="spread">
          <h2 id={titleId}>{t("step.title", { index, action: actionText(step) })}</h2>
          <button type="button" class="small" onClick={() => dialog.current?.close()}>
            {t("step.close")}
          </button>
        </div>
        {phoneName && <strong>{phoneName}</strong>}
        <StepResult step={step} sessionActive={sessionActive} />
        <Comparison step={step} />
        <a href={viewerLink(step.sessionId, index)}>{t("session.inspectStep")}</a>
      </div>
    </dialog>
  );
}
