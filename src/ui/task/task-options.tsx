import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import { settingsTable } from "../../core/settings.ts";
import { Field } from "../components/field.tsx";
import { followSettings } from "../settings/saved-settings.ts";
import { pageLink } from "../state/route.ts";
import { criteria, criteriaLines, maxSteps, maxTokens } from "../state/task-form.ts";
import { t } from "../i18n/text.ts";

export function TaskOptions(): JSX.Element {
  const id = useId();
  // While the form is shown, its two limits follow the saved settings.
  useEffect(followSettings, []);
  const count = criteriaLines.value.length;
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
          <Field
            label={t("setting.maxSteps.label")}
            text={maxSteps}
            range={settingsTable.maxSteps}
            required
          />
          <Field
            label={t("setting.maxTokens.label")}
            text={maxTokens}
            range={settingsTable.maxTokens}
            placeholder={t("task.noBudget")}
          />
        </div>
        <small>
          <a href={pageLink("settings", "budgets")}>{t("limits.title")}</a>
        </small>
      </div>
    </details>
  );
}
