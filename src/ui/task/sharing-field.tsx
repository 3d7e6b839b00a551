import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { sharing } from "../state/task-form.ts";
import { t } from "../i18n/text.ts";

/** How several phones share the task. */
export function SharingField(): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choices" aria-describedby={name}>
      <legend class="visually-hidden">{t("sharing.title")}</legend>
      {(["across", "each"] as const).map((way) => (
        <label key={way}>
          <input
            type="radio"
            name={name}
            checked={sharing.value === way}
            onChange={() => (sharing.value = way)}
          />
          {t(`sharing.${way}`)}
        </label>
      ))}
      <small id={name}>{t(`sharing.${sharing.value}Help`)}</small>
    </fieldset>
  );
}
