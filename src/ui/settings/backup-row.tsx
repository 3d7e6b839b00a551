import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { CommandValue } from "../../engine/api.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { download } from "../components/download.ts";
import { byPerson } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { bytesText, countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { Progress } from "./archive-progress.tsx";
import { omissionLines } from "./backup-lines.ts";
import { Bullets, Outcome } from "./outcome.tsx";
import { Row } from "./row.tsx";
import { createWork } from "../components/use-work.ts";

const work = createWork();
/** Without the file, which the browser keeps on disk for as long as anything holds it. */
const made = signal<(Omit<CommandValue<"export_backup">, "file"> & { bytes: number }) | null>(null);

async function backUp(withHistory: boolean): Promise<void> {
  made.value = null;
  const backup = await work.run(() => call("export_backup", { withHistory }));
  if (!backup) return;
  const { file, ...facts } = backup;
  download(facts.fileName, file, file.type);
  made.value = { ...facts, bytes: file.size };
}

export function BackupRow(): JSX.Element {
  const withHistory = useSignal(true);
  const shown = made.value;
  return (
    <Row
      title={t("backup.title")}
      help={t("backup.help")}
      controls={
        <>
          <Checkbox label={t("backup.withHistory")} state={withHistory} />
          <Button
            label={t("backup.make")}
            busy={work.isBusy}
            onClick={byPerson(() => backUp(withHistory.value))}
          />
        </>
      }
    >
      {work.isBusy && <Progress of="backup" label={t("backup.working")} />}
      <Alert error={work.error} />
      <Outcome tone={shown?.unreadable ? "warning" : "good"}>
        {shown && (
          <>
            <p>{t("backup.done", { fileName: shown.fileName, bytes: bytesText(shown.bytes) })}</p>
            {shown.unreadable > 0 && <p>{t("backup.unreadable", { count: countText(shown.unreadable) })}</p>}
            <Bullets title={t("backup.omitted")} lines={omissionLines(shown.omissions)} />
          </>
        )}
      </Outcome>
    </Row>
  );
}
