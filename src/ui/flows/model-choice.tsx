import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { FlowStep } from "../../core/flow.ts";
import { Select } from "../components/select.tsx";
import { savedProfiles } from "../models/editor.ts";
import { notesOn } from "../models/profile-notes.ts";
import { disclosureText } from "../text/disclosure.ts";
import { tf } from "./text.ts";

export function ModelChoice({ model, steps }: { model: Signal<string>; steps: FlowStep[] }): JSX.Element {
  const profiles = savedProfiles.value;
  const chosen = profiles.find(({ name }) => name === model.value);
  const help = chosen
    ? [tf("run.modelHelp"), disclosureText(chosen, profiles)]
    : [tf("run.noModelHelp"), ...(profiles.length === 0 ? [tf("run.noProfiles")] : [])];
  const lacksKey = chosen && !chosen.hasKey && notesOn(chosen.name).includes("key");
  const lacksModel = !chosen && asksModel(steps);
  return (
    <>
      <Select
        label={tf("run.model")}
        value={model.value}
        options={["", ...profiles.map(({ name }) => name)]}
        textOf={(name) => name || tf("run.noModel")}
        onChoose={(name) => (model.value = name)}
        help={help.join(" ")}
      />
      {(lacksModel || lacksKey) && (
        <small class="toned" data-tone="warning">
          {tf(lacksModel ? "run.needsModel" : "run.keyMissing")}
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
