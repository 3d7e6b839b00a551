import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/text.ts";
import { Dialog, DialogTitle } from "../components/dialog.tsx";

interface Props {
  title: string;
  submitLabel: string;
  /** Resolves to whether the dialog is done. If not, it stays open with what was typed. */
  onSubmit: () => Promise<boolean>;
  onClose: () => void;
  children: ComponentChildren;
}

export function FormDialog({ title, submitLabel, onSubmit, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isBusy = useSignal(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy.value) return;
    isBusy.value = true;
    if (await onSubmit()) dialog.current?.close();
    isBusy.value = false;
  }

  return (
    <Dialog dialogRef={dialog} class="confirm-dialog link-dialog" onClose={onClose}>
      <form class="stack" onSubmit={(event) => void submit(event)}>
        <DialogTitle title={title} />
        {children}
        <div class="button-row">
          <button type="button" onClick={() => dialog.current?.close()}>
            {t("dialog.cancel")}
          </button>
          <button class="primary" aria-busy={isBusy.value}>
            {submitLabel}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
