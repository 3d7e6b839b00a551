import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { settingsTable } from "../../core/settings.ts";
import { Field } from "../components/field.tsx";
import { criteria, maxSteps, maxTokens } from "../state/composer.ts";
import { t } from "../i18n/text.ts";
import { PhoneSettings } from "./phone-settings.tsx";

export function TaskOptions(): JSX.Element {
  const id = useId();
  const count = criteria.value.split("\n").filter((line) => line.trim()).length;
  return (
    // The browser can point at a wrong number only while it is shown.
    <details class="settings" onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>
        {count > 0 ? t("task.options.titleWithCriteria", { count }) : t("task.options.title")}
      </summary>
      <div class="stack">
        <div class="field">
          <label for={id}>{t("criteria.title")}</label>
          <textarea
            id={id}
            class="criteria"
            placeholder={t("criteria.placeholder")}
            value={criteria.value}
            onInput={({ currentTarget }) => (criteria.value = currentTarget.value)}
          />
        </div>
        <div class="field-pair limits">
          <Field label={t("task.maxSteps")} text={maxSteps} range={settingsTable.maxSteps} required />
          <Field
            label={t("task.maxTokens")}
            text={maxTokens}
            range={settingsTable.maxTokens}
            placeholder={t("task.noBudget")}
          />
        </div>
        <PhoneSettings />
      </div>
    </details>
  );
}
