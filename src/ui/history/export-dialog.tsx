import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { TaplineError } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { download } from "../components/download.ts";
import { Icon, Spinner } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { SessionDialog, type SessionDialogProps } from "./session-dialog.tsx";
import { exportReport } from "./report.tsx";

const formats = ["report", "zip"] as const;

export function ExportDialog({ session: { sessionId }, onClose }: SessionDialogProps): JSX.Element {
  const id = useId();
  const making = useSignal<(typeof formats)[number] | null>(null);
  const unreadable = useSignal(0);
  const error = useSignal<TaplineError | null>(null);

  async function save(format: (typeof formats)[number]): Promise<void> {
    if (making.value) return;
    making.value = format;
    const made = await (format === "zip" ? call("export_session", { sessionId }) : exportReport(sessionId));
    making.value = null;
    error.value = made.ok ? null : made.error;
    unreadable.value = made.ok ? made.value.unreadable : 0;
    if (made.ok) download(made.value.fileName, made.value.file, made.value.file.type);
  }

  return (
    <SessionDialog title={t("history.export.title")} onClose={onClose}>
      <div class="export-formats">
        {formats.map((format) => (
          <div key={format}>
            <button
              type="button"
              aria-busy={making.value === format}
              aria-describedby={`${id}-${format} ${id}`}
              onClick={() => void save(format)}
            >
              {making.value === format ? <Spinner /> : <Icon name="download" />}
              {t(`history.export.${format}`)}
            </button>
            <small id={`${id}-${format}`}>{t(`history.export.${format}Help`)}</small>
          </div>
        ))}
      </div>
      <p id={id} class="callout" data-tone="warning">
        <Icon name="info" />
        <span>{t("history.export.warning")}</span>
      </p>
      {unreadable.value > 0 && (
        <p class="callout" data-tone="warning" role="alert">
          <Icon name="warning" />
          <span>{t("history.export.unreadable", { count: unreadable.value })}</span>
        </p>
      )}
      <Alert error={error.value} />
    </SessionDialog>
  );
}
