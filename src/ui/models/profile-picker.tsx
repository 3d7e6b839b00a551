import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Field } from "../components/field.tsx";
import { Icon, type IconName } from "../components/icon.tsx";
import { Select } from "../components/select.tsx";
import { t } from "../i18n/text.ts";
import { bind, editedProfile, nameToSave, savedProfiles, switches } from "./editor.ts";
import { chooseProfile, saveProfile } from "./profiles.ts";

export const askedToDelete = signal<string | null>(null);

export function ProfilePicker(): JSX.Element {
  const chosen = editedProfile.value?.name ?? "";
  const names = savedProfiles.value.map(({ name }) => name);
  const renaming = useSignal(false);
  useEffect(() => void (renaming.value = false), [chosen, switches.value]);
  return (
    <>
      <div class="profile-picker">
        <Select
          label={t("profile.label")}
          value={chosen}
          options={chosen ? names : [...names, ""]}
          textOf={(name) => name || t("profile.new")}
          onChoose={(name) => chooseProfile(name || undefined)}
        />
        {chosen && (
          <>
            <IconButton icon="add" label={t("profile.add")} onClick={() => chooseProfile(undefined)} />
            <IconButton
              icon="rename"
              label={t("profile.rename")}
              onClick={() => (renaming.value = !renaming.value)}
            />
            <IconButton
              icon="delete"
              label={t("profile.delete")}
              onClick={() => (askedToDelete.value = chosen)}
            />
          </>
        )}
      </div>
      {(renaming.value || !chosen) && <NameField />}
    </>
  );
}

function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

function NameField(): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.querySelector("input")?.focus(), []);
  return (
    <div
      ref={place}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault(); // It would start the task.
        void saveProfile();
      }}
    >
      <Field
        label={t("profile.name")}
        {...bind("name")}
        placeholder={nameToSave.value}
        help={t("profile.nameHelp")}
        maxLength={100}
      />
    </div>
  );
}
