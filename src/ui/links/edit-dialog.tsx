import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { Link } from "../../core/records/link.ts";
import { Alert } from "../components/alert.tsx";
import { Field } from "../components/field.tsx";
import { call } from "../engine.ts";
import { navigate, pageLink } from "../state/route.ts";
import { messageText, t } from "../i18n/text.ts";
import { FormDialog } from "./form-dialog.tsx";
import type { Library } from "./library.ts";

const templateExample = "shop://search?q={query}";

const fieldOfError: Partial<Record<TaplineError["messageKey"], keyof Link>> = {
  "ownLink.id": "id",
  "ownLink.idReserved": "id",
  "ownLink.idTaken": "id",
  "ownLink.package": "package",
  "ownLink.empty": "template",
  "ownLink.scheme": "template",
  "ownLink.placeholder": "template",
  "ownLink.space": "template",
  "link.forbidden": "template",
  "ownLink.action": "action",
};

interface Props {
  library: Library;
  /** Without an id, it is a new link. */
  link: Partial<Link>;
  onClose: () => void;
}

export function EditDialog({ library, link, onClose }: Props): JSX.Element {
  const id = useSignal(link.id ?? "");
  const app = useSignal(link.package ?? "");
  const template = useSignal(link.template ?? "");
  const action = useSignal(link.action ?? "");
  const error = useSignal<TaplineError | null>(null);
  const faulty = error.value && fieldOfError[error.value.messageKey];
  const problem = useMemo(
    () => (error.value ? new Error(messageText(error.value)) : undefined),
    [error.value],
  );
  const problemOf = (field: keyof Link): Error | undefined => (faulty === field ? problem : undefined);

  async function save(): Promise<boolean> {
    const typed = { id: id.value, package: app.value.trim(), template: template.value, action: action.value };
    const result = await call("save_link", { ...typed, previousId: link.id });
    error.value = result.ok ? null : result.error;
    if (!result.ok) return false;
    await library.loadCatalog();
    navigate(pageLink("links", typed.package));
    return true;
  }

  return (
    <FormDialog
      title={t(link.id === undefined ? "links.add" : "links.edit.title")}
      submitLabel={t("common.save")}
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        label={t("links.edit.id")}
        text={id}
        placeholder={t("links.edit.idExample")}
        help={t("links.edit.idHelp")}
        problem={problemOf("id")}
        required
      />
      <Field
        label={t("links.edit.package")}
        text={app}
        placeholder={t("links.edit.packageExample")}
        suggestions={library.apps.value.map((each) => each.package)}
        problem={problemOf("package")}
        required
      />
      <Field
        label={t("links.edit.template")}
        text={template}
        placeholder={templateExample}
        help={t("links.edit.templateHelp")}
        problem={problemOf("template")}
      />
      <Field
        label={t("links.edit.action")}
        text={action}
        placeholder={t("links.edit.actionExample")}
        help={t("links.edit.actionHelp")}
        problem={problemOf("action")}
      />
      <Alert error={faulty ? null : error.value} />
    </FormDialog>
  );
}
