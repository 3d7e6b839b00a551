import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rowsUnsuccessful, type BatchSummary } from "../../core/records/batch.ts";
import type { Result, TaplineError } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { download } from "../components/download.ts";
import { Icon } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { navigate, pageLink, sessionLink } from "../state/route.ts";
import { activeSessions } from "../state/sessions.ts";
import { messageText, t } from "../i18n/text.ts";
import { dateText } from "../i18n/time.ts";
import { Progress, toneOf } from "./progress.tsx";
import { ResumePanel } from "./resume-panel.tsx";
import { RowsTable } from "./rows-table.tsx";
import { loadBatches } from "./state.ts";

const formats = {
  csv: { extension: "csv", type: "text/csv" },
  junit: { extension: "xml", type: "application/xml" },
};

export function BatchView({ batch }: { batch: BatchSummary }): JSX.Element {
  const { batchId, name, status, counts, createdAt } = batch;
  const error = useSignal<TaplineError | null>(null);
  const isDeleting = useSignal(false);
  const isIdle = status !== "running" && status !== "elsewhere";

  async function attempt<Value>(request: Promise<Result<Value>>): Promise<Value | undefined> {
    const result = await request;
    error.value = result.ok ? null : result.error;
    return result.ok ? result.value : undefined;
  }

  async function save(format: keyof typeof formats): Promise<void> {
    const written = await attempt(call("export_batch", { batchId, format }));
    const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "batch";
    if (written) download(`${stem}.${formats[format].extension}`, written.text, formats[format].type);
  }

  async function remove(confirmed: boolean): Promise<void> {
    isDeleting.value = false;
    if (!confirmed || !(await attempt(call("delete_batch", { batchId })))) return;
    navigate(pageLink("batches"));
    await loadBatches();
  }

  return (
    <main class="page batches">
      <header class="page-header">
        <div>
          <a class="back-link" href={pageLink("batches")}>
            {t("batches.list.back")}
          </a>
          <h1>{name}</h1>
          <p class="button-row">
            <span class="badge" data-tone={toneOf(batch)} role="status" aria-label={t("batch.status")}>
              {t(`batch.${status}`)}
            </span>
            <small>{dateText(createdAt)}</small>
          </p>
        </div>
        <div class="button-row">
          <button type="button" onClick={() => void save("csv")}>
            {t("batch.exportCsv")}
          </button>
          <button type="button" onClick={() => void save("junit")}>
            {t("batch.exportJunit")}
          </button>
          {status === "running" && (
            <button
              type="button"
              class="danger"
              onClick={() => void attempt(call("stop_batch", { batchId }))}
            >
              <Icon name="stop" />
              {t("batch.stop")}
            </button>
          )}
          {isIdle && (
            <button type="button" class="danger" onClick={() => (isDeleting.value = true)}>
              {t("batch.delete")}
            </button>
          )}
        </div>
      </header>
      <Alert error={error.value} />
      <section class="card padded stack" aria-label={t("batch.progress")}>
        <Progress batch={batch} />
        <PauseNote batchId={batchId} />
        {isIdle && (status !== "finished" || rowsUnsuccessful(counts) > 0) && <ResumePanel batch={batch} />}
      </section>
      <RowsTable batch={batch} />
      {isDeleting.value && (
        <ConfirmDialog
          title={t("batch.deleteTitle")}
          confirmLabel={t("batch.delete")}
          onAnswer={(confirmed) => void remove(confirmed)}
        >
          <p>{t("batch.deleteText")}</p>
        </ConfirmDialog>
      )}
    </main>
  );
}

/** A row that waits for the person would otherwise look like a slow one. */
function PauseNote({ batchId }: { batchId: string }): JSX.Element | null {
  const session = activeSessions.value.find(({ flow }) => flow?.batchId === batchId);
  if (session?.status !== "paused") return null;
  return (
    <p class="callout" data-tone="warning" role="alert">
      <Icon name="pause" />
      <span>
        {t("batch.paused", { reason: session.pauseReason ? messageText(session.pauseReason) : "" })}{" "}
        <a href={sessionLink(session.sessionId)}>{t("batch.toSession")}</a>
      </span>
    </p>
  );
}
