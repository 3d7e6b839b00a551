import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/text.ts";

interface Props {
  flowId?: string;
  disabled?: boolean;
  look?: "link";
}

/** Shares a saved flow, or else what the task form holds. */
export function ShareButton({ flowId, disabled, look }: Props): JSX.Element {
  const failed = useSignal(false);
  function open(): void {
    import("./share-dialog.tsx").then(
      ({ openShareDialog }) => openShareDialog(flowId),
      () => (failed.value = true),
    );
  }
  return (
    <>
      <button type="button" class={look} disabled={disabled} onClick={open}>
        {t("share.button")}
      </button>
      {failed.value && <small role="alert">{t("app.notLoaded")}</small>}
    </>
  );
}
