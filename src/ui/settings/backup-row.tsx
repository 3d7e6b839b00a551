import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Alert } from "../components/alert.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { download } from "../components/download.ts";
import { Spinner } from "../components/icon.tsx";
import { byPerson } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { t } from "../text/english-data.ts";
import { Outcome } from "./outcome.tsx";
import { Row } from "./row.tsx";
import { bytesText } from "./storage-use.ts";
import { useWork } from "./use-work.ts";

export function BackupRow(): JSX.Element {
  const work = useWork();
  const withHistory = useSignal(true);
  const outcome = useSignal<string | null>(null);

  async function backUp(): Promise<void> {
    outcome.value = null;
    const made = await work.run(() => call("export_backup", { withHistory: withHistory.value }));
    if (!made) return;
    const { fileName, file } = made;
    download(fileName, file, file.type);
    outcome.value = t("backup.done", { fileName, bytes: bytesText(file.size) });
  }

  return (
    <Row
      title={t("backup.title")}
      help={t("backup.help")}
      controls={
        <>
          <Checkbox
            label={t("backup.withHistory")}
            checked={withHistory.value}
            onToggle={(checked) => (withHistory.value = checked)}
          />
          <button type="button" aria-busy={work.isBusy} onClick={byPerson(backUp)}>
            {work.isBusy && <Spinner />}
            {t("backup.make")}
          </button>
        </>
      }
    >
      <Alert error={work.error} />
      <Outcome>{outcome.value}</Outcome>
    </Row>
  );
}
