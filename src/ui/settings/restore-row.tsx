import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BackupPreview, Counts } from "../../core/archive.ts";
import { Alert } from "../components/alert.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { FileButton } from "../components/files.tsx";
import { Spinner } from "../components/icon.tsx";
import { ignoreScripts } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { loadProfiles } from "../models/profiles.ts";
import { loadSessions } from "../state/sessions.ts";
import { t } from "../text/english-data.ts";
import { listText } from "../text/list-text.ts";
import { dateText } from "../text/time.ts";
import { CountList } from "./count-list.tsx";
import { Outcome } from "./outcome.tsx";
import { Row } from "./row.tsx";
import { loadSettings } from "./saved-settings.ts";
import { loadStorageUse } from "./storage-use.ts";
import { useWork } from "./use-work.ts";

type Offer = BackupPreview & { file: File };

export function RestoreRow(): JSX.Element {
  const work = useWork();
  const offer = useSignal<Offer | null>(null);
  const added = useSignal<Counts | null>(null);

  async function look(file: File): Promise<void> {
    // A dialog that is still open goes, since its box vouched for another file.
    added.value = offer.value = null;
    const preview = await work.run(() => call("preview_backup", { file }));
    if (preview) offer.value = { ...preview, file };
  }

  async function restore(file: File, isOwn: boolean): Promise<void> {
    const counts = await work.run(() => call("restore_backup", { file, isOwn }));
    if (!counts) return;
    await Promise.all([loadSettings(), loadStorageUse(), loadSessions(), loadProfiles()]);
    added.value = counts;
  }

  const shown = offer.value;
  return (
    <Row
      title={t("restore.title")}
      help={t("restore.help")}
      controls={
        <FileButton accept=".zip" inputLabel={t("restore.file")} onFiles={([file]) => look(file)}>
          {work.isBusy && <Spinner />}
          {t("restore.choose")}
        </FileButton>
      }
    >
      <Alert error={work.error} />
      <Outcome>{added.value && <Added counts={added.value} />}</Outcome>
      {shown && (
        <RestoreDialog
          offer={shown}
          onAnswer={(confirmed, isOwn) => {
            offer.value = null;
            if (confirmed) void restore(shown.file, isOwn);
          }}
        />
      )}
    </Row>
  );
}

function Added({ counts }: { counts: Counts }): JSX.Element {
  if (Object.values(counts).every((count) => count === 0)) return <p>{t("restore.nothingNew")}</p>;
  return (
    <>
      <p>{t("restore.done")}</p>
      <CountList counts={counts} />
      {counts.profiles > 0 && <p>{t("restore.keys")}</p>}
    </>
  );
}

interface DialogProps {
  offer: Offer;
  onAnswer: (confirmed: boolean, isOwn: boolean) => void;
}

function RestoreDialog({ offer, onAnswer }: DialogProps): JSX.Element {
  const { file, createdAt, counts, endpoints, needsTrust } = offer;
  const { flowsWithGrants, bridges, settings } = needsTrust;
  const isOwn = useSignal(false);
  const wasPressed = useRef(false);
  const withheld = [
    flowsWithGrants.length > 0 && t("restore.grants", { names: listText(flowsWithGrants) }),
    bridges.length > 0 && t("restore.bridges", { urls: listText(bridges) }),
    settings > 0 && t("restore.settings", { count: settings }),
  ].filter((line) => line !== false);
  return (
    // A script can hand the page a file and close a dialog, but cannot tick the box or press Restore.
    <div
      class="settings-restore"
      onClick={(event) => {
        ignoreScripts(event);
        wasPressed.current = event.isTrusted && event.target instanceof HTMLButtonElement;
      }}
    >
      <ConfirmDialog
        title={t("restore.ask")}
        confirmLabel={t("restore.confirm")}
        onAnswer={(confirmed) => onAnswer(confirmed && wasPressed.current, isOwn.value)}
      >
        {/* It takes the focus, so that a stray key does not tick the box. */}
        <small tabIndex={-1} autofocus>
          {t("restore.made", { fileName: file.name, date: dateText(createdAt) })}
        </small>
        <CountList counts={counts} />
        {endpoints.length > 0 && (
          <div>
            <p>{t("restore.endpoints")}</p>
            <ul class="settings-bullets">
              {endpoints.map((origin) => (
                <li key={origin}>
                  <code>{origin}</code>
                </li>
              ))}
            </ul>
          </div>
        )}
        <div class="settings-trust">
          <Checkbox
            label={t("restore.own")}
            help={t("restore.ownHelp")}
            checked={isOwn.value}
            onToggle={(checked) => (isOwn.value = checked)}
          />
          {withheld.length > 0 && (
            <ul class="settings-bullets">
              {withheld.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
        </div>
      </ConfirmDialog>
    </div>
  );
}
