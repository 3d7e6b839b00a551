import type { JSX } from "preact";
import { grantableClasses, permissionKinds } from "../../core/records/approval.ts";
import { Checkbox } from "../components/checkbox.tsx";
import { ignoreScripts } from "../components/trusted.ts";
import { t } from "../i18n/text.ts";
import type { FlowEditor } from "../flow-editor/editor.ts";

export function GrantsPanel({ editor }: { editor: FlowEditor }): JSX.Element {
  const grants = editor.saved.value?.grants;
  const granted = grantableClasses.filter((name) => grants?.classes.includes(name));
  return (
    <section class="card padded stack" aria-label={t("grants.title")} onClick={ignoreScripts}>
      <h2>{t("grants.title")}</h2>
      <small>{t(grants ? "grants.lead" : "grants.needsSaving")}</small>
      {grants && (
        <>
          <Boxes
            legend={t("grants.classes")}
            options={grantableClasses}
            ticked={granted}
            textOf={(name) => t(`effect.${name}`)}
            onChange={(classes) => void editor.setGrants({ ...grants, classes })}
          />
          <Boxes
            legend={t("grants.permissions")}
            options={permissionKinds}
            ticked={grants.permissions}
            textOf={(name) => t(`permission.${name}`)}
            onChange={(permissions) => void editor.setGrants({ classes: granted, permissions })}
          />
          <small>
            {t("policy.always")} {t("grants.private")}
          </small>
        </>
      )}
    </section>
  );
}

interface BoxesProps<Name> {
  legend: string;
  options: readonly Name[];
  ticked: readonly string[];
  textOf: (name: Name) => string;
  onChange: (ticked: Name[]) => void;
}

function Boxes<Name extends string>({
  legend,
  options,
  ticked,
  textOf,
  onChange,
}: BoxesProps<Name>): JSX.Element {
  return (
    <fieldset class="flow-grants">
      <legend>{legend}</legend>
      {options.map((name) => (
        <Checkbox
          key={name}
          label={textOf(name)}
          checked={ticked.includes(name)}
          onToggle={(checked) =>
            onChange(options.filter((each) => (each === name ? checked : ticked.includes(each))))
          }
        />
      ))}
    </fieldset>
  );
}
