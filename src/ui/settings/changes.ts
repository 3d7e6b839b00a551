import { signal } from "@preact/signals";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SettingName, Settings } from "../../core/settings.ts";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { loadSettings } from "./saved-settings.ts";

/** For screen readers, since a change has no Save button to answer it. */
export const announcement = signal("");

/** Each of these returns the error, if there is one. */
export async function saveSetting(
  name: SettingName,
  value: Settings[SettingName],
): Promise<TaplineError | null> {
  const result = await call("save_settings", { [name]: value });
  await loadSettings();
  if (result.ok) announcement.value = t("settings.saved", { name: t(`setting.${name}.label`) });
  return result.ok ? null : result.error;
}

export async function resetSettings(names: SettingName[]): Promise<TaplineError | null> {
  const result = await call("reset_settings", { names });
  await loadSettings();
  if (result.ok) announcement.value = t("settings.wasReset");
  return result.ok ? null : result.error;
}
