import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { LinkEntry } from "../../core/records/link.ts";
import { Alert } from "../components/alert.tsx";
import { Field } from "../components/field.tsx";
import { t } from "../i18n/text.ts";
import { FormDialog } from "./form-dialog.tsx";
import { Target } from "./target.tsx";
import { tryLink } from "./try-link.ts";

interface Props {
  deviceId: string;
  link: LinkEntry;
  onClose: () => void;
}

export function TryDialog({ deviceId, link, onClose }: Props): JSX.Element {
  const fields = useMemo(() => link.params.map((name) => ({ name, text: signal("") })), [link]);
  const error = useSignal<TaplineError | null>(null);

  async function open(): Promise<boolean> {
    const params = Object.fromEntries(fields.map(({ name, text }) => [name, text.value]));
    error.value = await tryLink(deviceId, link, params);
    return error.value === null;
  }

  return (
    <FormDialog title={t("links.try.title")} submitLabel={t("link.open")} onSubmit={open} onClose={onClose}>
      <Target link={link} />
      {fields.map(({ name, text }) => (
        <Field key={name} label={name} text={text} maxLength={500} />
      ))}
      <Alert error={error.value} />
    </FormDialog>
  );
}
