import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/text.ts";

interface Props {
  title: string;
  confirmLabel: string;
  onAnswer: (confirmed: boolean) => void;
  children: ComponentChildren;
}

/** Cancel comes first and so takes the focus: a stray Enter confirms nothing. */
export function ConfirmDialog({ title, confirmLabel, onAnswer, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="confirm-dialog"
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === "confirmed")}
    >
      <form method="dialog" class="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="button-row">
          <button>{t("dialog.cancel")}</button>
          <button class="primary" value="confirmed">
            {confirmLabel}
          </button>
        </div>
      </form>
    </dialog>
  );
}
