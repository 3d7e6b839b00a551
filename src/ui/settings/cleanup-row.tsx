import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { defaultSettings, settingsTable } from "../../core/settings.ts";
import type { CommandValue } from "../../engine/api.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { submitByPerson } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { bytesText, countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { dateText } from "../i18n/time.ts";
import { Outcome } from "./outcome.tsx";
import { Row } from "./row.tsx";
import { useWork } from "../components/use-work.ts";

type Preview = CommandValue<"preview_cleanup"> & { olderThanDays: number };

export function CleanupRow({ retentionDays }: { retentionDays: number }): JSX.Element {
  const work = useWork();
  const typed = useSignal<string | null>(null);
  const preview = useSignal<Preview | null>(null);
  const outcome = useSignal<string | null>(null);
  const days = typed.value ?? String(retentionDays || defaultSettings.retentionDays);

  async function showPreview(): Promise<void> {
    outcome.value = null;
    const olderThanDays = Number(days);
    const found = await work.run(() => call("preview_cleanup", { olderThanDays }));
    if (found?.sessions === 0) outcome.value = t("cleanup.nothing");
    else if (found) preview.value = { ...found, olderThanDays };
  }

  async function cleanUp({ olderThanDays, sessionIds }: Preview): Promise<void> {
    const done = await work.run(() => call("confirm_cleanup", { olderThanDays, sessionIds }));
    if (!done) return;
    const count = countText(done.sessions);
    const bytes = bytesText(done.bytes);
    outcome.value =
      done.sessions === 1 ? t("cleanup.doneOne", { bytes }) : t("cleanup.done", { count, bytes });
  }

  const shown = preview.value;
  return (
    <Row
      title={t("cleanup.title")}
      help={t("cleanup.help")}
      controls={
        <form class="button-row" onSubmit={(event) => event.preventDefault()}>
          <span class="setting-amount">
            <input
              type="number"
              required
              min={0}
              max={settingsTable.retentionDays.max}
              aria-label={t("cleanup.days")}
              value={days}
              onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            />
            <span aria-hidden="true">{t("unit.day")}</span>
          </span>
          <Button
            type="submit"
            label={t("cleanup.preview")}
            busy={work.isBusy}
            onClick={submitByPerson(showPreview)}
          />
        </form>
      }
    >
      <Alert error={work.error} />
      <Outcome>{outcome.value}</Outcome>
      {shown && (
        <CleanupDialog
          preview={shown}
          onConfirm={() => cleanUp(shown)}
          onClose={() => (preview.value = null)}
        />
      )}
    </Row>
  );
}

interface DialogProps {
  preview: Preview;
  onConfirm: () => unknown;
  onClose: () => void;
}

function CleanupDialog({ preview: { sessions, bytes, newest }, ...handlers }: DialogProps): JSX.Element {
  return (
    <ConfirmDialog
      title={sessions === 1 ? t("cleanup.askOne") : t("cleanup.ask", { count: countText(sessions) })}
      confirmLabel={t("common.delete")}
      {...handlers}
    >
      <p>{t("cleanup.body", { bytes: bytesText(bytes) })}</p>
      <ul class="settings-cleanup-list" aria-label={t("cleanup.list")} tabIndex={0}>
        {newest.map(({ sessionId, objective, startedAt }) => (
          <li key={sessionId} class="spread">
            <span class="one-line">{objective}</span>
            <small>{dateText(startedAt)}</small>
          </li>
        ))}
        {sessions > newest.length && (
          <li>
            <small>{t("cleanup.more", { count: countText(sessions - newest.length) })}</small>
          </li>
        )}
      </ul>
    </ConfirmDialog>
  );
}
