import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/text.ts";
import { typedEndpoint } from "./editor.ts";

export function EvalButton(): JSX.Element {
  const failed = useSignal(false);
  function open(): void {
    const endpoint = typedEndpoint();
    if (!endpoint) return;
    import("./eval-dialog.tsx").then(
      ({ openEvalDialog }) => openEvalDialog(endpoint),
      () => (failed.value = true),
    );
  }
  return (
    <>
      <button type="button" class="small" onClick={open}>
        {t("modelEval.open")}
      </button>
      {failed.value && <small role="alert">{t("app.notLoaded")}</small>}
    </>
  );
}
