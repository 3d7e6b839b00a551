import type { JSX } from "preact";
import { grantableClasses, permissionKinds } from "../../core/records/approval.ts";
import { Card } from "../components/card.tsx";
import { Checkboxes } from "../components/checkbox.tsx";
import { ignoreScripts } from "../components/trusted.ts";
import { t } from "../i18n/text.ts";
import type { FlowEditor } from "../flow-editor/editor.ts";

export function GrantsPanel({ editor }: { editor: FlowEditor }): JSX.Element {
  const grants = editor.saved.value?.grants;
  const granted = grantableClasses.filter((name) => grants?.classes.includes(name));
  return (
    <Card title={t("grants.title")} onClick={ignoreScripts}>
      <small>{t(grants ? "grants.lead" : "grants.needsSaving")}</small>
      {grants && (
        <>
          <fieldset class="flow-grants">
            <legend>{t("grants.classes")}</legend>
            <Checkboxes
              options={grantableClasses}
              ticked={granted}
              textOf={(name) => t(`effect.${name}`)}
              onChange={(classes) => void editor.setGrants({ ...grants, classes })}
            />
          </fieldset>
          <fieldset class="flow-grants">
            <legend>{t("grants.permissions")}</legend>
            <Checkboxes
              options={permissionKinds}
              ticked={grants.permissions}
              textOf={(name) => t(`permission.${name}`)}
              onChange={(permissions) => void editor.setGrants({ classes: granted, permissions })}
            />
          </fieldset>
          <small>
            {t("policy.always")} {t("grants.private")}
          </small>
        </>
      )}
    </Card>
  );
}
