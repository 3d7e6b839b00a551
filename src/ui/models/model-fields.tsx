import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { openEvalDialog } from "../eval/eval-dialog.tsx";
import { modelFailed } from "../state/task-form.ts";
import { shownSession } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";
import { AdvancedSection, droppedHeaders } from "./advanced-section.tsx";
import {
  editedProfile,
  hasUnsavedEdits,
  isBeingEdited,
  problem,
  profileError,
  savedProfiles,
  switches,
  typedEndpoint,
} from "./editor.ts";
import { EndpointFields } from "./endpoint-fields.tsx";
import { KeyField, missingKeyText } from "./key-field.tsx";
import { ModelNameField } from "./model-name-field.tsx";
import { ModelTestButton, ModelTestResult } from "./model-test.tsx";
import { ProfilePicker } from "./profile-picker.tsx";
import { saveProfile } from "./profiles.ts";

export const modelFieldsId = "model-fields";

/** A saved model is one line, unless the person opened it or has something to put right in it. */
export function ModelFields(): JSX.Element {
  const place = useRef<HTMLFieldSetElement>(null);
  const editButton = useRef<HTMLButtonElement>(null);
  const profile = editedProfile.value;
  const isFolded = profile !== undefined && !isBeingEdited.value && !needsAttention();

  useLayoutEffect(() => {
    if (place.current?.contains(document.activeElement)) editButton.current?.focus();
  }, [isFolded]);

  async function save(): Promise<void> {
    if ((await saveProfile()) !== undefined) isBeingEdited.value = false;
  }

  return (
    <fieldset
      ref={place}
      class="model-fields"
      id={modelFieldsId}
      tabIndex={-1}
      onFocusIn={({ target }) => {
        if (target !== editButton.current) isBeingEdited.value = true;
      }}
    >
      <legend class={isFolded ? "visually-hidden" : undefined}>{t("model.title")}</legend>
      {isFolded && (
        <div class="saved-model">
          <small aria-hidden="true">{t("model.title")}</small>
          <strong class="one-line">{profile.name}</strong>
          <button
            ref={editButton}
            type="button"
            class="small quiet"
            aria-label={t("savedModel.editLabel")}
            onClick={() => place.current?.focus()}
          >
            {t("savedModel.edit")}
          </button>
        </div>
      )}
      <div class="stack" hidden={isFolded}>
        {savedProfiles.value.length > 0 ? (
          <ProfilePicker />
        ) : (
          <small class="model-lead">{t("savedModel.first")}</small>
        )}
        <EndpointFields />
        <ModelNameField />
        <KeyField />
        <AdvancedSection key={switches.value} />
        <div class="button-row">
          <ModelTestButton />
          <button type="button" class="small" onClick={evaluate}>
            {t("modelEval.open")}
          </button>
          <button type="button" class="small" onClick={() => void save()}>
            {t("common.save")}
          </button>
          <small aria-live="polite">
            {profile && t(hasUnsavedEdits.value ? "profile.unsaved" : "profile.saved")}
          </small>
        </div>
        {profileError.value && <SaveError />}
        <ModelTestResult />
      </div>
    </fieldset>
  );
}

function evaluate(): void {
  const endpoint = typedEndpoint();
  if (endpoint) openEvalDialog(endpoint);
}

function needsAttention(): boolean {
  const session = shownSession.value;
  return [
    hasUnsavedEdits.value,
    problem.value,
    profileError.value,
    missingKeyText(),
    droppedHeaders(),
    session?.status === "paused" && modelFailed(session),
  ].some(Boolean);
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
