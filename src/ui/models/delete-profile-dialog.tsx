import type { JSX } from "preact";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";
import { askedToDelete } from "./profile-picker.tsx";
import { deleteProfile, locatedBy } from "./profiles.ts";

/** This contains a form, so it must be rendered outside the task's form. */
export function DeleteProfileDialog(): JSX.Element | null {
  const name = askedToDelete.value;
  if (name === null) return null;
  const dependants = locatedBy(name).map((profile) => profile.name);
  return (
    <ConfirmDialog
      title={t("profile.deleteQuestion", { name })}
      confirmLabel={t("profile.deleteConfirm")}
      onAnswer={(confirmed) => {
        askedToDelete.value = null;
        if (confirmed) void deleteProfile(name);
      }}
    >
      <p>{t("profile.deleteWarning")}</p>
      {dependants.length > 0 && <p>{t("profile.deleteLocator", { names: listText(dependants) })}</p>}
    </ConfirmDialog>
  );
}
