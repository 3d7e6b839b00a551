import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { settingsTable } from "../../core/settings.ts";
import { Field } from "../components/field.tsx";
import { apiKey, baseUrl, coordinates, maxSteps, modelName } from "../state/composer.ts";
import { t } from "../text/text.ts";

export function ModelFields(): JSX.Element {
  const coordinatesId = useId();
  return (
    <fieldset class="stack">
      <legend>{t("model.title")}</legend>
      <Field label={t("model.baseUrl")} text={baseUrl} help={t("model.baseUrlHelp")} required />
      <Field label={t("model.name")} text={modelName} required />
      <Field label={t("model.key")} text={apiKey} help={t("model.keyHelp")} secret />
      <div class="field-pair">
        <div class="field">
          <label for={coordinatesId}>{t("model.coordinates")}</label>
          <select
            id={coordinatesId}
            value={coordinates.value}
            onChange={({ currentTarget: { value } }) =>
              (coordinates.value = value === "pixels" ? "pixels" : "normalized")
            }
          >
            <option value="normalized">{t("model.normalized")}</option>
            <option value="pixels">{t("model.pixels")}</option>
          </select>
        </div>
        <Field label={t("task.maxSteps")} text={maxSteps} range={settingsTable.maxSteps} required />
      </div>
    </fieldset>
  );
}
