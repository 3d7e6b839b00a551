import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { TitledDialog } from "../components/dialog.tsx";
import { download } from "../components/download.ts";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { exportReport } from "./report.tsx";

interface Props {
  session: SessionSummary;
  onClose: () => void;
}

const formats = ["report", "zip"] as const;

export function ExportDialog({ session: { sessionId }, onClose }: Props): JSX.Element {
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
    <TitledDialog class="session-dialog" title={t("history.export.title")} onClose={onClose}>
      <div class="export-formats">
        {formats.map((format) => (
          <div key={format}>
            <Button
              icon="download"
              label={t(`history.export.${format}`)}
              busy={making.value === format}
              aria-describedby={`${id}-${format} ${id}`}
              onClick={() => void save(format)}
            />
            <small id={`${id}-${format}`}>{t(`history.export.${format}Help`)}</small>
          </div>
        ))}
      </div>
      <Callout id={id} tone="warning" icon="info" text={t("history.export.warning")} />
      {unreadable.value > 0 && (
        <Callout
          tone="warning"
          role="alert"
          text={t("history.export.unreadable", { count: unreadable.value })}
        />
      )}
      <Alert error={error.value} />
    </TitledDialog>
  );
}
