import type { JSX } from "preact";
import { suggestFor } from "../../core/model-families.ts";
import { Alert } from "../components/alert.tsx";
import { Field } from "../components/field.tsx";
import { t } from "../i18n/text.ts";
import { bind, edit, form } from "./editor.ts";
import { readingOf, readingParts, suggestedReading, type Reading } from "./form.ts";
import { listModels, modelList } from "./probes.ts";

export function ModelNameField(): JSX.Element {
  const result = modelList.value?.result;
  return (
    <div class="field">
      <Field
        label={t("model.name")}
        {...bind("model")}
        suggestions={result?.ok ? result.value : []}
        required
        action={
          <button type="button" class="link" onClick={() => void listModels()}>
            {t("model.list")}
          </button>
        }
      />
      <small aria-live="polite">{listText()}</small>
      <Alert error={result?.ok === false ? result.error : null} />
      <Suggestion />
    </div>
  );
}

function listText(): string | null {
  if (!modelList.value) return null;
  const { result } = modelList.value;
  if (!result) return t("model.listing");
  if (!result.ok) return null;
  return result.value.length > 0 ? t("model.listed", { count: result.value.length }) : t("model.listedNone");
}

function Suggestion(): JSX.Element | null {
  const family = suggestFor(form.value.model)?.family;
  if (!family) return null;
  const suggested = suggestedReading(form.value.model);
  const used = readingOf(form.value);
  const params = { family, settings: readingText(suggested) };
  if (readingParts.every((part) => used[part] === suggested[part]))
    return <small>{t("model.suggested", params)}</small>;
  return (
    <small>
      {t("model.suggestionDiffers", params)}{" "}
      <button type="button" class="link" onClick={() => edit({ own: {} })}>
        {t("model.takeSuggestion")}
      </button>
    </small>
  );
}

function readingText({ dialect, coordinates, axisOrder, textOnly }: Reading): string {
  if (textOnly) return t("reading.textOnly");
  return t("reading.all", {
    dialect: t(`dialect.${dialect}`),
    coordinates: t(`coordinates.${coordinates}`),
    axisOrder: t(`axisOrder.${axisOrder}`),
  });
}
