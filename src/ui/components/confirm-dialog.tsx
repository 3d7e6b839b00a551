import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n/text.ts";
import { Dialog, DialogTitle } from "./dialog.tsx";

interface Props {
  title: string;
  confirmLabel: string;
  onAnswer: (confirmed: boolean) => void;
  children: ComponentChildren;
}

/** Cancel comes first and so takes the focus, which keeps a stray Enter from confirming. */
export function ConfirmDialog({ title, confirmLabel, onAnswer, children }: Props): JSX.Element {
  return (
    <Dialog
      class="confirm-dialog"

      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === "confirmed")}
    >
      <form method="dialog" class="stack">
        <DialogTitle title={title} />
        {children}
        <div class="button-row">
          <button>{t("dialog.cancel")}</button>
          <button class="primary" value="confirmed">
            {confirmLabel}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
