import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { download } from "../components/download.ts";
import { call } from "../engine.ts";
import { ShareButton } from "../share/share-button.tsx";
import { pageLink, replaceAddress } from "../state/route.ts";
import type { FlowEditor } from "../flow-editor/editor.ts";
import { t } from "../i18n/text.ts";

export function FlowHeader({ editor }: { editor: FlowEditor }): JSX.Element {
  const question = useSignal<"delete" | "discard" | null>(null);
  const saved = editor.saved.value;
  const outline = editor.outline.value;
  const isChanged = editor.isChanged.value;
  const state = !saved ? "new" : isChanged ? "unsaved" : "saved";

  async function exportFile(flowId: string): Promise<void> {
    const result = await call("export_flow", { flowId });
    if (result.ok) download(result.value.fileName, result.value.text, "application/yaml");
    else editor.error.value = result.error;
  }

  async function answer(confirmed: boolean): Promise<void> {
    const asked = question.value;
    question.value = null;
    if (!confirmed) return;
    if (asked === "discard") await editor.discard();
    else if (saved && (await editor.delete(saved.flowId))) replaceAddress(pageLink("flows"));
  }

  return (
    <header class="page-header">
      <div>
        <a class="back-link" href={pageLink("flows")}>
          {t("flow.back")}
        </a>
        <h1>{outline?.name ?? saved?.name ?? t("flow.unnamed")}</h1>
        <p class="facts">
          <span
            class="dotted"
            data-tone={state === "saved" ? "good" : "warning"}
            role="status"
            aria-label={t("flow.state")}
          >
            {t(`flow.${state}`)}
          </span>
          {outline?.appId && <span>{outline.appId}</span>}
          {saved && <span>{t(`flows.origin.${saved.origin}`)}</span>}
        </p>
      </div>
      <div class="button-row">
        {/* This is always rendered, because otherwise leaving a field would move the buttons from under the pointer. */}
        <button
          type="button"
          class="quiet"
          disabled={!isChanged}
          onClick={() => (question.value = "discard")}
        >
          {t("flow.discard")}
        </button>
        {saved && (
          <>
            <button type="button" class="quiet danger" onClick={() => (question.value = "delete")}>
              {t("flow.delete")}
            </button>
            <button type="button" title={t("flow.exportHelp")} onClick={() => void exportFile(saved.flowId)}>
              {t("flow.export")}
            </button>
            <ShareButton flowId={saved.flowId} />
          </>
        )}
        <button
          type="button"
          class={state === "saved" ? undefined : "primary"}
          onClick={() => void editor.save()}
        >
          {t("flow.save")}
        </button>
      </div>
      {question.value && (
        <ConfirmDialog
          title={
            question.value === "delete"
              ? t("flow.deleteQuestion", { name: saved?.name ?? "" })
              : t("flow.discardQuestion")
          }
          confirmLabel={t(`flow.${question.value}Confirm`)}
          onAnswer={(confirmed) => void answer(confirmed)}
        >
          <p>{t(`flow.${question.value}Warning`)}</p>
        </ConfirmDialog>
      )}
    </header>
  );
}
