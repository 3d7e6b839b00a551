import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { StepRecord } from "../../core/records.ts";
import { actionText } from "../text/action-text.ts";
import { t } from "../text/text.ts";
import { Screenshot } from "./screenshot.tsx";
import { ScreenBefore, StepResult } from "./step-item.tsx";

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
  const { index, after } = step;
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
        <div class="comparison">
          <figure>
            <figcaption>{t("step.before")}</figcaption>
            <ScreenBefore step={step} />
          </figure>
          {after && (
            <figure>
              <figcaption>{t("step.after")}</figcaption>
              <Screenshot
                observationId={after.observationId}
                screen={after.screen}
                alt={t("step.afterImage", { index })}
              />
            </figure>
          )}
        </div>
      </div>
    </dialog>
  );
}
