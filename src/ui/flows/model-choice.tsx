import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Select } from "../components/select.tsx";
import { t } from "../i18n/text.ts";
import { disclosureText } from "../models/disclosure.ts";
import { profileNames, savedProfile } from "../models/editor.ts";
import { hasLostKey } from "../models/profile-notes.ts";

export function ModelChoice({ model, isNeeded }: { model: Signal<string>; isNeeded: boolean }): JSX.Element {
  const names = profileNames.value;
  const chosen = savedProfile(model.value);
  const help = chosen
    ? [t("flows.run.modelHelp"), disclosureText(chosen)]
    : [t("flows.run.noModelHelp"), ...(names.length === 0 ? [t("flows.run.noProfiles")] : [])];
  const lacksKey = chosen && hasLostKey(chosen);
  const lacksModel = !chosen && isNeeded;
  return (
    <>
      <Select
        label={t("flows.run.model")}
        value={model.value}
        options={["", ...names]}
        textOf={(name) => name || t("common.none")}
        onChoose={(name) => (model.value = name)}
        help={help.join(" ")}
      />
      {(lacksModel || lacksKey) && (
        <small class="toned" data-tone="warning">
          {t(lacksModel ? "flows.run.needsModel" : "flows.run.keyMissing")}
        </small>
      )}
    </>
  );
}
