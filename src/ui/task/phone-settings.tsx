import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { TaplineError } from "../../core/errors.ts";
import { settingsTable, type Settings } from "../../core/settings.ts";
import { Alert } from "../components/alert.tsx";
import { call } from "../engine.ts";
import { t } from "../text/text.ts";

/** How Tapline watches the phone. Each change is saved at once, and applies from the next session. */
export function PhoneSettings(): JSX.Element {
  const id = useId();
  const settings = useSignal<Settings | null>(null);
  const error = useSignal<TaplineError | null>(null);

  async function load(): Promise<void> {
    const result = await call("settings", {});
    if (result.ok) settings.value = result.value;
    else error.value = result.error;
  }

  async function save(change: Partial<Settings>): Promise<void> {
    settings.value &&= { ...settings.value, ...change };
    const result = await call("save_settings", change);
    error.value = result.ok ? null : result.error;
  }

  useEffect(() => void load(), []);

  const { tree, settleLimitMs } = settingsTable;
  return (
    <details class="settings">
      <summary>{t("settings.title")}</summary>
      <div class="stack">
        {settings.value && (
          <>
            <div class="field">
              <label for={`${id}-tree`}>{t("settings.tree")}</label>
              <select
                id={`${id}-tree`}
                value={settings.value.tree}
                aria-describedby={`${id}-tree-help`}
                onChange={({ currentTarget }) =>
                  void save({ tree: tree.options[currentTarget.selectedIndex] ?? tree.default })
                }
              >
                {tree.options.map((option) => (
                  <option key={option} value={option}>
                    {t(`settings.tree.${option}`)}
                  </option>
                ))}
              </select>
              <small id={`${id}-tree-help`}>{t(`settings.tree.${settings.value.tree}Help`)}</small>
            </div>
            <div class="field">
              <label for={`${id}-settle`}>{t("settings.settle")}</label>
              <input
                id={`${id}-settle`}
                type="number"
                required
                min={settleLimitMs.min}
                max={settleLimitMs.max}
                defaultValue={settings.value.settleLimitMs}
                aria-describedby={`${id}-settle-help`}
                onChange={({ currentTarget }) => {
                  if (currentTarget.reportValidity())
                    void save({ settleLimitMs: currentTarget.valueAsNumber });
                }}
              />
              <small id={`${id}-settle-help`}>{t("settings.settleHelp")}</small>
            </div>
            <small>{t("settings.applies")}</small>
          </>
        )}
        <Alert error={error.value} />
      </div>
    </details>
  );
}
