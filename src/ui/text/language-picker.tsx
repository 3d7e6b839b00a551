import type { JSX } from "preact";
import { Select } from "../components/select.tsx";
import { englishLanguage } from "./english-language.ts";
import { chooseLanguage, languageChoice, languageChoices, languageFailed } from "./language.ts";
import { translator } from "./text.ts";

const text = translator(englishLanguage);

export function LanguagePicker(): JSX.Element {
  return (
    <Select
      label={text("language.label")}
      value={languageChoice.value}
      options={languageChoices}
      textOf={(choice) => text(`language.${choice}`)}
      onChoose={(choice) => void chooseLanguage(choice)}
      help={text(languageFailed.value ? "language.failed" : "language.help")}
    />
  );
}
