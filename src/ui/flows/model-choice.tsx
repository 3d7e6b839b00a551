import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { FlowStep } from "../../core/flow.ts";
import { Select } from "../components/select.tsx";
import { savedProfiles } from "../models/editor.ts";
import { notesOn } from "../models/profile-notes.ts";
import { disclosureText } from "../i18n/disclosure.ts";
import { t } from "../i18n/text.ts";

export function ModelChoice({ model, steps }: { model: Signal<string>; steps: FlowStep[] }): JSX.Element {
  const profiles = savedProfiles.value;
  const chosen = profiles.find(({ name }) => name === model.value);
  const help = chosen
    ? [t("flows.run.modelHelp"), disclosureText(chosen, profiles)]
    : [t("flows.run.noModelHelp"), ...(profiles.length === 0 ? [t("flows.run.noProfiles")] : [])];
  const lacksKey = chosen && !chosen.hasKey && notesOn(chosen.name).includes("key");
  const lacksModel = !chosen && asksModel(steps);
  return (
    <>
      <Select
        label={t("flows.run.model")}
        value={model.value}
        options={["", ...profiles.map(({ name }) => name)]}
        textOf={(name) => name || t("flows.run.noModel")}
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

function asksModel(steps: FlowStep[]): boolean {
  return steps.some(
    (step) => step.command === "askModel" || ("commands" in step && asksModel(step.commands)),
  );
}
