import type { JSX } from "preact";
import { defaultSettings, settingNames, type Settings } from "../../core/settings.ts";
import { ConfirmButton } from "../components/confirm-dialog.tsx";
import { t } from "../i18n/text.ts";
import { resetSettings } from "./changes.ts";
import { Bullets } from "./outcome.tsx";
import { settingsError } from "./saved-settings.ts";

export function ResetAll({ settings }: { settings: Settings }): JSX.Element {
  const changed = settingNames.filter((name) => settings[name] !== defaultSettings[name]);
  const days = defaultSettings.retentionDays;

  return (
    <ConfirmButton
      label={t("settings.resetAll")}
      disabled={changed.length === 0}
      title={t("settings.resetAllTitle")}
      confirmLabel={t("settings.reset")}
      onConfirm={async () => (settingsError.value = await resetSettings(settingNames))}
    >
      <p>{t("settings.resetAllBody")}</p>
      <Bullets lines={changed.map((name) => t(`setting.${name}.label`))} />
      {(settings.retentionDays === 0 || settings.retentionDays > days) && (
        <p class="toned" data-tone="warning">
          {t("settings.resetAllPrunes", { days })}
        </p>
      )}
    </ConfirmButton>
  );
}
