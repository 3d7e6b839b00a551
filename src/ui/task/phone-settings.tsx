import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TaplineError } from "../../core/errors.ts";
import { settingsTable, type Settings } from "../../core/settings.ts";
import { Alert } from "../components/alert.tsx";
import { Select } from "../components/select.tsx";
import { call } from "../engine.ts";
import { t } from "../text/text.ts";
import { NumberSetting } from "./number-setting.tsx";

const limits = [
  "maxOperations",
  "timeLimitMs",
  "actionLimitMs",
  "maxFailures",
  "approvalWaitMs",
  "reconnectWaitMs",
  "busyWaitMs",
  "findLimitMs",
] as const;

interface GroupProps {
  settings: Settings;
  save: (change: Partial<Settings>) => void;
}

/** Each change is saved at once, and applies from the next session. */
export function PhoneSettings(): JSX.Element {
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

  const group = settings.value && {
    settings: settings.value,
    save: (change: Partial<Settings>): void => void save(change),
  };
  return (
    <>
      <details class="settings">
        <summary>{t("limits.title")}</summary>
        {group && <Limits {...group} />}
      </details>
      <details class="settings">
        <summary>{t("settings.title")}</summary>
        {group && <Watching {...group} />}
      </details>
      <Alert error={error.value} />
    </>
  );
}

function Limits({ settings, save }: GroupProps): JSX.Element {
  return (
    <div class="stack">
      <Select
        label={t("limits.uncheckedTargets")}
        value={settings.uncheckedTargets}
        options={settingsTable.uncheckedTargets.options}
        textOf={(option) => t(`limits.uncheckedTargets.${option}`)}
        onChoose={(uncheckedTargets) => save({ uncheckedTargets })}
        help={t("limits.uncheckedTargetsHelp")}
      />
      {limits.map((name) => (
        <NumberSetting
          key={name}
          label={t(`limits.${name}`)}
          help={t(`limits.${name}Help`)}
          value={settings[name]}
          range={settingsTable[name]}
          unit={name.endsWith("Ms") ? 1000 : 1}
          onSave={(value) => save({ [name]: value })}
        />
      ))}
      <small>{t("settings.applies")}</small>
    </div>
  );
}

function Watching({ settings, save }: GroupProps): JSX.Element {
  return (
    <div class="stack">
      <Select
        label={t("settings.tree")}
        value={settings.tree}
        options={settingsTable.tree.options}
        textOf={(option) => t(`settings.tree.${option}`)}
        onChoose={(tree) => save({ tree })}
        help={t(`settings.tree.${settings.tree}Help`)}
      />
      <NumberSetting
        label={t("settings.settle")}
        help={t("settings.settleHelp")}
        value={settings.settleLimitMs}
        range={settingsTable.settleLimitMs}
        onSave={(settleLimitMs) => save({ settleLimitMs })}
      />
      <small>{t("settings.applies")}</small>
    </div>
  );
}
