import type { JSX } from "preact";
import { defaultSettings, type Settings } from "../../core/settings.ts";
import { t } from "../i18n/text.ts";
import { advancedGroups, advancedNames, commonGroups } from "./groups.ts";
import { SettingRow } from "./setting-row.tsx";

export function AdvancedSettings({ settings }: { settings: Settings }): JSX.Element {
  // A changed setting must not go unnoticed behind the fold.
  const count = advancedNames.filter((name) => settings[name] !== defaultSettings[name]).length;
  return (
    <details class="settings-advanced">
      <summary id="settings-advanced">
        <h2>{t("section.advanced")}</h2>
        {count > 0 && <span>{t("settings.changed", { count })}</span>}
      </summary>
      <p class="setting-help">{t("settings.advancedHelp")}</p>
      {Array.from(advancedGroups, ([group, names]) => (
        <section key={group}>
          {/* The address of a group leads to its common settings, if it has any. */}
          <h3 id={commonGroups.has(group) ? undefined : `settings-${group}`} tabIndex={-1}>
            {t(`section.${group}`)}
          </h3>
          <div class="card settings-card">
            {names.map((name) => (
              <SettingRow key={name} name={name} settings={settings} />
            ))}
          </div>
        </section>
      ))}
    </details>
  );
}
