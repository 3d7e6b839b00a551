import type { JSX } from "preact";
import { Select } from "../components/select.tsx";
import { chooseLanguage, languageChoice, languageChoices, languageFailed } from "./language.ts";
import { t } from "./text.ts";

export function LanguagePicker(): JSX.Element {
  return (
    <Select
      label={t("language.label")}
      value={languageChoice.value}
      options={languageChoices}
      textOf={(choice) => t(`language.${choice}`)}
      onChoose={(choice) => void chooseLanguage(choice)}
      help={t(languageFailed.value ? "language.failed" : "language.help")}
    />
  );
}
