import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { t } from "../text/text.ts";
import { AdvancedFields } from "./advanced-fields.tsx";
import { editedProfile, hasUnsavedEdits, profileError, savedProfiles, switches } from "./editor.ts";
import { EndpointFields } from "./endpoint-fields.tsx";
import { KeyField } from "./key-field.tsx";
import { ModelNameField } from "./model-name-field.tsx";
import { ModelTestButton, ModelTestResult } from "./model-test.tsx";
import { ProfilePicker } from "./profile-picker.tsx";
import { saveProfile } from "./profiles.ts";

export const modelFieldsId = "model-fields";

export function ModelFields(): JSX.Element {
  const unsaved = hasUnsavedEdits.value;
  return (
    <fieldset class="model-fields stack" id={modelFieldsId} tabIndex={-1}>
      <legend>{t("model.title")}</legend>
      {savedProfiles.value.length > 0 && <ProfilePicker />}
      <EndpointFields />
      <ModelNameField />
      <KeyField />
      <AdvancedFields key={switches.value} />
      <div class="button-row">
        <ModelTestButton />
        <button type="button" class="small" onClick={() => void saveProfile()}>
          {t("profile.save")}
        </button>
        <small aria-live="polite">
          {editedProfile.value && t(unsaved ? "profile.unsaved" : "profile.saved")}
        </small>
      </div>
      {profileError.value && <SaveError />}
      <ModelTestResult />
    </fieldset>
  );
}

/** Resume saves too, and on a narrow screen that button is far from here. */
function SaveError(): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.scrollIntoView({ block: "nearest" }), [profileError.value]);
  return (
    <div ref={place}>
      <Alert error={profileError.value} />
    </div>
  );
}
