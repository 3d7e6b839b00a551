import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { RestoreReport } from "../../core/records/archive.ts";
import { Alert } from "../components/alert.tsx";
import { FileButton } from "../components/files.tsx";
import { Spinner } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { loadAppMemory } from "../app-memory/state.ts";
import { loadProfiles } from "../models/profiles.ts";
import { sharedDraft } from "../state/draft.ts";
import { loadSessions } from "../state/sessions.ts";
import { countText } from "../i18n/amounts.ts";
import { messageText, t } from "../i18n/text.ts";
import { Progress } from "./archive-progress.tsx";
import { omissionLines, renamedLines, trustLines } from "./backup-lines.ts";
import { CountList } from "./count-list.tsx";
import { Bullets, Outcome } from "./outcome.tsx";
import { KeptRetention, RestoreDialog, type Offer } from "./restore-dialog.tsx";
import { Row } from "./row.tsx";
import { loadSettings, savedSettings } from "./saved-settings.ts";
import { loadStorageUse } from "./storage-use.ts";
import { createWork } from "../components/use-work.ts";

const checking = createWork();
const restoring = createWork();
const offer = signal<Offer | null>(null);
const report = signal<RestoreReport | null>(null);
/** The name of the file, from the start of a restore until its end. A tab that is closed in between leaves it set. */
const unfinished = sharedDraft("restoring", "");

async function previewBackup(file: File): Promise<void> {
  if (restoring.isBusy) return;
  // An open dialog is closed, because its checkbox declared another file to be trusted.
  report.value = offer.value = null;
  restoring.clear();
  const preview = await checking.run(() => call("preview_backup", { file }));
  if (preview) offer.value = { ...preview, fileName: file.name };
}

async function restore({ previewId, fileName }: Offer, isOwn: boolean): Promise<void> {
  const earlier = unfinished.value;
  unfinished.value = fileName;
  const done = await restoring.run(async () => {
    const result = await call("restore_backup", { previewId, isOwn });
    if (result.ok && !result.value.stopped) unfinished.value = "";
    else if (!result.ok && result.error.executionState === "not_executed") unfinished.value = earlier;
    await Promise.all([loadSettings(), loadStorageUse(), loadSessions(), loadProfiles(), loadAppMemory()]);
    return result;
  });
  report.value = done ?? null;
}

export function RestoreRow(): JSX.Element {
  const shown = offer.value;
  const done = report.value;
  const isBusy = checking.isBusy || restoring.isBusy;
  const isCutShort = unfinished.value !== "" && !isBusy && !done;
  return (
    <Row
      title={t("restore.title")}
      help={t("restore.help")}
      controls={
        <FileButton accept=".zip" inputLabel={t("restore.file")} onFiles={([file]) => previewBackup(file)}>
          {isBusy && <Spinner />}
          {t("restore.choose")}
        </FileButton>
      }
    >
      {checking.isBusy && <Progress of="restore" label={t("restore.checking")} />}
      {restoring.isBusy && <Progress of="restore" label={t("restore.working")} />}
      <Alert error={checking.error ?? restoring.error} />
      <Outcome tone={isCutShort || done?.stopped ? "warning" : "good"}>
        {done ? <Report report={done} /> : isCutShort && <CutShort />}
      </Outcome>
      {shown && (
        <RestoreDialog
          offer={shown}
          onConfirm={(isOwn) => restore(shown, isOwn)}
          onClose={() => (offer.value = null)}
        />
      )}
    </Row>
  );
}

function CutShort(): JSX.Element {
  return (
    <p>
      {t("restore.unfinished", { fileName: unfinished.value })}{" "}
      <button type="button" class="link" onClick={() => (unfinished.value = "")}>
        {t("restore.dismiss")}
      </button>
    </p>
  );
}

function Report({ report }: { report: RestoreReport }): JSX.Element {
  const { isOwn, added, needsTrust, omissions, learnedLeftOut, notesLeftOut, stopped } = report;
  const hasAdded = Object.values(added).some((count) => count > 0);
  const days = savedSettings.value?.retentionDays ?? 0;
  return (
    <>
      {stopped && (
        <p>
          {t("restore.stopped", {
            count: countText(stopped.sessionsLeft),
            reason: messageText(stopped.error),
          })}
        </p>
      )}
      {hasAdded && <p>{t(stopped ? "restore.partlyDone" : "restore.done")}</p>}
      {hasAdded ? <CountList counts={added} /> : !stopped && <p>{t("restore.nothingNew")}</p>}
      <Bullets title={t("restore.didRename")} lines={renamedLines(report)} />
      <Bullets title={t(isOwn ? "restore.trusted" : "restore.distrusted")} lines={trustLines(needsTrust)} />
      <KeptRetention effects={report} />
      {added.sessions > 0 && days > 0 && <p>{t("restore.retention", { days })}</p>}
      {learnedLeftOut > 0 && <p>{t("restore.learnedLeftOut", { count: learnedLeftOut })}</p>}
      <Bullets title={t("restore.notesLeftOut")} lines={notesLeftOut} />
      {added.profiles > 0 && <p>{t("restore.keys")}</p>}
      <Bullets title={t("restore.omitted")} lines={omissionLines(omissions)} />
    </>
  );
}
