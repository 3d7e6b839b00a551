import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { defaultSettings, settingsTable } from "../../core/settings.ts";
import type { CommandValue } from "../../engine/api.ts";
import { Alert } from "../components/alert.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { Spinner } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { dateText } from "../i18n/time.ts";
import { Outcome } from "./outcome.tsx";
import { Row } from "./row.tsx";
import { bytesText } from "./storage-use.ts";
import { useWork } from "../components/use-work.ts";

type Preview = CommandValue<"preview_cleanup"> & { olderThanDays: number };

export function CleanupRow({ retentionDays }: { retentionDays: number }): JSX.Element {
  const work = useWork();
  const typed = useSignal<string | null>(null);
  const preview = useSignal<Preview | null>(null);
  const outcome = useSignal<string | null>(null);
  const days = typed.value ?? String(retentionDays || defaultSettings.retentionDays);

  // This runs on the click and not on `submit`, because that event is trusted even when a script caused it.
  async function look(event: Event, form: HTMLFormElement | null): Promise<void> {
    event.preventDefault();
    if (!event.isTrusted || !form?.reportValidity()) return;
    outcome.value = null;
    const olderThanDays = Number(days);
    const found = await work.run(() => call("preview_cleanup", { olderThanDays }));
    if (found?.sessions === 0) outcome.value = t("cleanup.nothing");
    else if (found) preview.value = { ...found, olderThanDays };
  }

  async function answer(confirmed: boolean, { olderThanDays, sessionIds }: Preview): Promise<void> {
    preview.value = null;
    if (!confirmed) return;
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
          <button aria-busy={work.isBusy} onClick={(event) => void look(event, event.currentTarget.form)}>
            {work.isBusy && <Spinner />}
            {t("cleanup.preview")}
          </button>
        </form>
      }
    >
      <Alert error={work.error} />
      <Outcome>{outcome.value}</Outcome>
      {shown && <CleanupDialog preview={shown} onAnswer={(confirmed) => void answer(confirmed, shown)} />}
    </Row>
  );
}

interface DialogProps {
  preview: Preview;
  onAnswer: (confirmed: boolean) => void;
}

function CleanupDialog({ preview: { sessions, bytes, newest }, onAnswer }: DialogProps): JSX.Element {
  return (
    <ConfirmDialog
      title={sessions === 1 ? t("cleanup.askOne") : t("cleanup.ask", { count: countText(sessions) })}
      confirmLabel={t("cleanup.confirm")}
      onAnswer={onAnswer}
    >
      <p>{t("cleanup.body", { bytes: bytesText(bytes) })}</p>
      <ul class="settings-doomed" aria-label={t("cleanup.list")} tabIndex={0}>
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
