import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StepTemplate } from "../../core/messages/step-descriptions.ts";
import { Alert } from "../components/alert.tsx";
import { boundText, Field } from "../components/field.tsx";
import { Select } from "../components/select.tsx";
import { t } from "../i18n/text.ts";
import type { FlowEditor, StepEdit } from "./editor.ts";

interface Props {
  editor: FlowEditor;
  edit: StepEdit;
  templates: StepTemplate[];
  isRecorded: boolean;
  onClose: () => void;
}

export function StepForm({ editor, edit, templates, isRecorded, onClose }: Props): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const kind = useSignal(templates[0]?.label);
  const yaml = boundText(
    () => edit.yaml,
    (typed) => editor.setStepEdit({ ...edit, yaml: typed }),
  );
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>("select, textarea")?.focus(), []);

  async function apply(event: Event): Promise<void> {
    event.preventDefault();
    if (await editor.applyStepEdit()) onClose();
  }

  function cancel(): void {
    editor.setStepEdit(null);
    onClose();
  }

  return (
    <form
      ref={form}
      class="flow-step-form stack"
      onSubmit={(event) => void apply(event)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void apply(event);
      }}
    >
      {edit.kind === "insert" && kind.value && (
        <Select
          label={t("steps.kind")}
          value={kind.value}
          options={templates.map(({ label }) => label)}
          textOf={(label) => t(label)}
          onChoose={(chosen) => {
            kind.value = chosen;
            yaml.value = templates.find(({ label }) => label === chosen)?.yaml ?? "";
          }}
        />
      )}
      <Field
        label={t("steps.yaml")}
        text={yaml}
        multiline
        help={isRecorded ? t("steps.losesPicture") : undefined}
      />
      <Alert error={editor.stepError.value} />
      <div class="button-row">
        <button class="primary small">{t("steps.apply")}</button>
        <button type="button" class="small" onClick={cancel}>
          {t("dialog.cancel")}
        </button>
      </div>
    </form>
  );
}
