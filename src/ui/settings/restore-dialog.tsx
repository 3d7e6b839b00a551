import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BackupPreview, RestoreEffects } from "../../core/records/archive.ts";
import { Checkbox } from "../components/checkbox.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { ignoreScripts } from "../components/trusted.ts";
import { t } from "../i18n/text.ts";
import { dateText } from "../i18n/time.ts";
import { renamedLines, trustLines } from "./backup-lines.ts";
import { CountList } from "./count-list.tsx";
import { Bullets } from "./outcome.tsx";

export type Offer = BackupPreview & { fileName: string };

interface DialogProps {
  offer: Offer;
  onConfirm: (isOwn: boolean) => unknown;
  onClose: () => void;
}

export function RestoreDialog({ offer, onConfirm, onClose }: DialogProps): JSX.Element {
  const { fileName, createdAt, counts, endpoints, needsTrust } = offer;
  const isOwn = useSignal(false);
  const wasPressed = useRef(false);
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
        onConfirm={() => wasPressed.current && onConfirm(isOwn.value)}
        onClose={onClose}
      >
        {/* It takes the focus, so that a stray key does not tick the box. */}
        <small tabIndex={-1} autofocus>
          {t("restore.made", { fileName, date: dateText(createdAt) })}
        </small>
        <CountList counts={counts} />
        <Bullets title={t("restore.endpoints")} lines={endpoints} />
        <Bullets title={t("restore.willRename")} lines={renamedLines(offer)} />
        <KeptRetention effects={offer} />
        <div class="settings-trust">
          <Checkbox label={t("restore.own")} help={t("restore.ownHelp")} state={isOwn} />
          <Bullets lines={trustLines(needsTrust)} />
        </div>
      </ConfirmDialog>
    </div>
  );
}

export function KeptRetention({
  effects: { shorterRetention },
}: {
  effects: RestoreEffects;
}): JSX.Element | null {
  return shorterRetention === null ? null : <p>{t("restore.keptRetention", { days: shorterRetention })}</p>;
}
