import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { copyText } from "../components/copy-button.tsx";
import { download } from "../components/download.ts";
import { useWork } from "../components/use-work.ts";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";

const fileTypes = { csv: "text/csv", json: "application/json" };

/** Copy, CSV and JSON. Each gives every row, whichever are in view. */
export function DataExport({ sessionIds }: { sessionIds: string[] }): JSX.Element {
  const work = useWork();
  const copied = useSignal<"copy.done" | "copy.refused" | null>(null);

  async function give(format: "tsv" | "csv" | "json"): Promise<void> {
    copied.value = null;
    const file = await work.run(() => call("export_data", { sessionIds, format }));
    if (!file) return;
    if (format === "tsv") copied.value = (await copyText(file.text)) ? "copy.done" : "copy.refused";
    else download(file.fileName, file.text, fileTypes[format]);
  }

  return (
    <>
      <small aria-live="polite">{copied.value && t(copied.value)}</small>
      <div class="button-row">
        <Button class="small" label={t("results.copy")} onClick={() => void give("tsv")} />
        <Button class="small" icon="download" label="CSV" onClick={() => void give("csv")} />
        <Button class="small" icon="download" label="JSON" onClick={() => void give("json")} />
      </div>
      <Alert error={work.error} />
    </>
  );
}
