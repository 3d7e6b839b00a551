import type { JSX } from "preact";
import { t } from "../i18n/text.ts";
import { openShareDialog } from "./share-dialog.tsx";

interface Props {
  flowId?: string;
  disabled?: boolean;
  look?: "link";
}

/** Shares a saved flow, or else what the task form holds. */
export function ShareButton({ flowId, disabled, look }: Props): JSX.Element {
  return (
    <button type="button" class={look} disabled={disabled} onClick={() => openShareDialog(flowId)}>
      {t("share.button")}
    </button>
  );
}
