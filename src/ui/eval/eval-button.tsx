import type { JSX } from "preact";
import { t } from "../i18n/text.ts";
import { typedEndpoint } from "../models/editor.ts";
import { openEvalDialog } from "./eval-dialog.tsx";

export function EvalButton(): JSX.Element {
  function open(): void {
    const endpoint = typedEndpoint();
    if (endpoint) openEvalDialog(endpoint);
  }
  return (
    <button type="button" class="small" onClick={open}>
      {t("modelEval.open")}
    </button>
  );
}
