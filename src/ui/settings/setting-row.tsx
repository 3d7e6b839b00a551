import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import type { TaplineError } from "../../core/messages/errors.ts";
import { settingsTable, type SettingName, type Settings } from "../../core/settings.ts";
import { Alert } from "../components/alert.tsx";
import { byPerson } from "../components/trusted.ts";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { resetSettings, saveSetting } from "./changes.ts";
import { Row } from "./row.tsx";
import { fromTyped, isNumberName, takesFractions, toTyped, unitOf, type NumberName } from "./units.ts";
import { valueText } from "./value-text.ts";

interface Props {
  name: SettingName;
  settings: Settings;
}

export function SettingRow({ name, settings }: Props): JSX.Element {
  const id = useId();
  const error = useSignal<TaplineError | null>(null);
  /** What is in the field while it differs from what is saved. */
  const typed = useSignal<string | null>(null);
  const isRefused = useSignal(false);
  const definition = settingsTable[name];
  const label = t(`setting.${name}.label`);
  const isChanged = settings[name] !== definition.default;

  function showSaved(): void {
    typed.value = null;
    isRefused.value = false;
  }
  useLayoutEffect(showSaved, [settings[name]]);

  async function save(value: Settings[SettingName] | undefined): Promise<void> {
    isRefused.value = value === undefined;
    if (value === undefined) return;
    const sent = typed.value;
    error.value = await saveSetting(name, value);
    if (typed.value === sent) typed.value = null;
  }

  async function reset(): Promise<void> {
    document.getElementById(id)?.focus(); // The button that has the focus is about to go.
    showSaved();
    error.value = await resetSettings([name]);
  }

  const shared = { id, "aria-describedby": `${id}-help` };
  const unit = isNumberName(name) ? unitOf[name] : null;
  const control = isNumberName(name) ? (
    <span class="setting-amount">
      <input
        {...shared}
        type="number"
        step={takesFractions(name) ? "any" : 1}
        min={takesFractions(name) ? 0 : settingsTable[name].min}
        max={toTyped(name, settingsTable[name].max)}
        value={typed.value ?? toTyped(name, settings[name])}
        aria-invalid={isRefused.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={({ currentTarget, isTrusted }) => {
          if (isTrusted) void save(fromTyped(name, currentTarget.value));
        }}
        onKeyDown={({ key }) => {
          if (key === "Escape") showSaved();
        }}
      />
      {unit && <span aria-hidden="true">{t(`unit.${unit}`)}</span>}
    </span>
  ) : (
    <div class="setting-choice" role="radiogroup" aria-label={label} aria-describedby={`${id}-help`}>
      {settingsTable[name].options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            id={option === definition.default ? id : undefined}
            name={id}
            checked={option === (typed.value ?? settings[name])}
            onClick={(event) => {
              if (event.isTrusted) void save((typed.value = option));
              else event.preventDefault();
            }}
          />
          {t(`option.${option}`)}
        </label>
      ))}
    </div>
  );

  return (
    <Row
      title={
        isNumberName(name) ? (
          <label for={id}>
            {label}
            {unit && <span class="visually-hidden"> ({t(`unit.${unit}`)})</span>}
          </label>
        ) : (
          label
        )
      }
      helpId={`${id}-help`}
      help={
        <>
          <p>
            {t(`setting.${name}.help`)} {name === "tree" && t(`setting.tree.${settings.tree}`)}
          </p>
          <p class="facts">
            {isNumberName(name) && <span>{t("settings.range", rangeOf(name))}</span>}
            <span>{t("settings.default", { value: valueText(name, definition.default) })}</span>
            {"guarded" in definition && <span>{t("settings.guarded")}</span>}
          </p>
        </>
      }
      controls={
        <>
          {(isChanged || isRefused.value) && (
            <button
              type="button"
              class="link"
              aria-label={t("settings.resetOne", { name: label })}
              onClick={byPerson(reset)}
            >
              {t("settings.reset")}
            </button>
          )}
          {control}
        </>
      }
    >
      {isRefused.value && isNumberName(name) && (
        <small class="toned" data-tone="bad" role="alert">
          {t(takesFractions(name) ? "settings.needsNumber" : "settings.needsWhole", rangeOf(name))}
        </small>
      )}
      <Alert error={error.value} />
    </Row>
  );
}

function rangeOf(name: NumberName): { min: string; max: string } {
  const { min, max } = settingsTable[name];
  return { min: min === 0 ? countText(0) : valueText(name, min), max: valueText(name, max) };
}
