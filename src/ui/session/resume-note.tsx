import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records.ts";
import { nameToSave } from "../models/editor.ts";
import { modelFieldsId } from "../models/model-fields.tsx";
import { resumesWithForm } from "../state/composer.ts";
import { t } from "../text/text.ts";

/** Names the profile that Resume will send the screen to. */
export function ResumeNote({ session }: { session: SessionSummary }): JSX.Element | null {
  if (session.status !== "paused" || !resumesWithForm(session)) return null;
  return (
    <small>
      {nameToSave.value && t("session.resumesWith", { name: nameToSave.value })}{" "}
      <button type="button" class="link" onClick={() => document.getElementById(modelFieldsId)?.focus()}>
        {t("session.editModel")}
      </button>
    </small>
  );
}
