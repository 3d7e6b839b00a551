import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { defaultSettings, settingNames, type Settings } from "../../core/settings.ts";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { byPerson } from "../components/trusted.ts";
import { t } from "../i18n/text.ts";
import { resetSettings } from "./changes.ts";
import { settingsError } from "./saved-settings.ts";

export function ResetAll({ settings }: { settings: Settings }): JSX.Element {
  const isAsking = useSignal(false);
  const changed = settingNames.filter((name) => settings[name] !== defaultSettings[name]);
  const days = defaultSettings.retentionDays;

  async function answer(confirmed: boolean): Promise<void> {
    isAsking.value = false;
    if (confirmed) settingsError.value = await resetSettings(settingNames);
  }

  return (
    <>
      <button type="button" disabled={changed.length === 0} onClick={byPerson(() => (isAsking.value = true))}>
        {t("settings.resetAll")}
      </button>
      {isAsking.value && (
        <ConfirmDialog
          title={t("settings.resetAllTitle")}
          confirmLabel={t("settings.reset")}
          onAnswer={(confirmed) => void answer(confirmed)}
        >
          <p>{t("settings.resetAllBody")}</p>
          <ul class="settings-bullets">
            {changed.map((name) => (
              <li key={name}>{t(`setting.${name}.label`)}</li>
            ))}
          </ul>
          {(settings.retentionDays === 0 || settings.retentionDays > days) && (
            <p class="toned" data-tone="warning">
              {t("settings.resetAllPrunes", { days })}
            </p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
