import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { boundText, Field } from "../components/field.tsx";
import { t } from "../i18n/text.ts";
import { bind, edit, form } from "./editor.ts";
import { withBaseUrl, withPreset } from "./form.ts";
import { presets, providerIds, toPresetId } from "./presets.ts";

const baseUrl = boundText(
  () => form.value.baseUrl,
  (text) => edit(withBaseUrl(form.value, text)),
);

export function EndpointFields(): JSX.Element {
  const id = useId();
  const { preset, protocol } = form.value;
  return (
    <>
      <div class="field">
        <label for={id}>{t("model.provider")}</label>
        <select
          id={id}
          value={preset}
          aria-describedby={`${id}-note`}
          onChange={({ currentTarget }) => edit(withPreset(form.value, toPresetId(currentTarget.value)))}
        >
          <option value="custom">{t("preset.custom")}</option>
          {(["hosted", "local"] as const).map((group) => (
            <optgroup key={group} label={t(`preset.group.${group}`)}>
              {providerIds
                .filter((provider) => presets[provider].group === group)
                .map((provider) => (
                  <option key={provider} value={provider}>
                    {t(`preset.${provider}`)}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        <small id={`${id}-note`}>{t(`preset.note.${preset}`, { origin: location.origin })}</small>
      </div>
      <Field
        label={t("model.baseUrl")}
        {...bind("baseUrl")}
        text={baseUrl}
        help={t(preset === "custom" ? "model.baseUrlHelp" : "model.protocolHelp", {
          protocol: t(`protocol.${protocol}`),
        })}
        required
      />
    </>
  );
}
