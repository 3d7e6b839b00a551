import type { JSX } from "preact";
import type { StepRecord } from "../../core/records/records.ts";
import { TitledDialog } from "../components/dialog.tsx";
import { actionText } from "../i18n/action-text.ts";
import { t } from "../i18n/text.ts";
import { viewerLink } from "../state/route.ts";
import { Comparison, StepResult } from "./step-parts.tsx";

interface Props {
  step: StepRecord;
  sessionActive: boolean;
  /** In a session over several phones. */
  phoneName: string | undefined;
  onClose: () => void;
}

export function StepDialog({ step, sessionActive, phoneName, onClose }: Props): JSX.Element {
  const { index } = step;
  return (
    <TitledDialog
      title={t("step.title", { index, action: actionText(step) })}
      class="step-dialog"
      onClose={onClose}
      onClick={({ target, currentTarget }) => {
        // The content covers the dialog, so only the backdrop has it as its target.
        if (target === currentTarget) currentTarget.close();
      }}
    >
      {phoneName && <strong>{phoneName}</strong>}
      <StepResult step={step} sessionActive={sessionActive} />
      <Comparison step={step} />
      <a href={viewerLink(step.sessionId, index)}>{t("session.inspectStep")}</a>
    </TitledDialog>
  );
}
