import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { englishLanguage } from "./english-language.ts";
import { chooseLanguage, languageChoice, languageChoices, languageFailed } from "./language.ts";
import { translator } from "./text.ts";

const text = translator(englishLanguage);

export function LanguagePicker(): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{text("language.label")}</label>
      <select
        id={id}
        value={languageChoice.value}
        onChange={({ currentTarget }) =>
          void chooseLanguage(languageChoices[currentTarget.selectedIndex] ?? "browser")
        }
      >
        {languageChoices.map((choice) => (
          <option key={choice} value={choice} lang={choice === "browser" ? undefined : choice}>
            {text(`language.${choice}`)}
          </option>
        ))}
      </select>
      {languageFailed.value && <p role="alert">{text("language.failed")}</p>}
    </div>
  );
}
