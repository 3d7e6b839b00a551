import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { download } from "../components/download.ts";
import { call } from "../engine.ts";
import { ShareButton } from "../share/share-button.tsx";
import { pageLink, replaceAddress } from "../state/route.ts";
import type { FlowEditor } from "./editor.ts";
import { tf } from "./text.ts";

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
          {tf("flow.back")}
        </a>
        <h1>{outline?.name ?? saved?.name ?? tf("flow.unnamed")}</h1>
        <p class="facts">
          <span
            class="dotted"
            data-tone={state === "saved" ? "good" : "warning"}
            role="status"
            aria-label={tf("flow.state")}
          >
            {tf(`flow.${state}`)}
          </span>
          {outline?.appId && <span>{outline.appId}</span>}
          {saved && <span>{tf(`origin.${saved.origin}`)}</span>}
        </p>
      </div>
      <div class="button-row">
        {/* Always there, or leaving a field would move the buttons from under the pointer. */}
        <button
          type="button"
          class="quiet"
          disabled={!isChanged}
          onClick={() => (question.value = "discard")}
        >
          {tf("flow.discard")}
        </button>
        {saved && (
          <>
            <button type="button" class="quiet danger" onClick={() => (question.value = "delete")}>
              {tf("flow.delete")}
            </button>
            <button type="button" title={tf("flow.exportHelp")} onClick={() => void exportFile(saved.flowId)}>
              {tf("flow.export")}
            </button>
            <ShareButton flowId={saved.flowId} />
          </>
        )}
        <button
          type="button"
          class={state === "saved" ? undefined : "primary"}
          onClick={() => void editor.save()}
        >
          {tf("flow.save")}
        </button>
      </div>
      {question.value && (
        <ConfirmDialog
          title={
            question.value === "delete"
              ? tf("flow.deleteQuestion", { name: saved?.name ?? "" })
              : tf("flow.discardQuestion")
          }
          confirmLabel={tf(`flow.${question.value}Confirm`)}
          onAnswer={(confirmed) => void answer(confirmed)}
        >
          <p>{tf(`flow.${question.value}Warning`)}</p>
        </ConfirmDialog>
      )}
    </header>
  );
}
