import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n/text.ts";
import { Dialog, DialogTitle } from "./dialog.tsx";
import { byPerson } from "./trusted.ts";

interface Props {
  title: string;
  confirmLabel: string;
  onConfirm: () => unknown;
  /** Called first, whatever the answer. */
  onClose: () => void;
  children: ComponentChildren;
}

/** Cancel comes first and so takes the focus, which keeps a stray Enter from confirming. */
export function ConfirmDialog({ title, confirmLabel, onConfirm, onClose, children }: Props): JSX.Element {
  function close(answer: string): void {
    onClose();
    if (answer === "confirmed") void onConfirm();
  }
  return (
    <Dialog class="confirm-dialog" onClose={({ currentTarget }) => close(currentTarget.returnValue)}>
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

type ButtonProps = Omit<Props, "onClose"> & { label: string; class?: string; disabled?: boolean };

/** A button that asks before it acts. Its children are the text of the question. */
export function ConfirmButton({ label, class: className, disabled, ...question }: ButtonProps): JSX.Element {
  const isAsking = useSignal(false);
  return (
    <>
      <button
        type="button"
        class={className}
        disabled={disabled}
        onClick={byPerson(() => (isAsking.value = true))}
      >
        {label}
      </button>
      {isAsking.value && <ConfirmDialog {...question} onClose={() => (isAsking.value = false)} />}
    </>
  );
}
