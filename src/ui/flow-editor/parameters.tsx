import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { FlowParameter } from "../../core/flow.ts";
import type { FlowEditor } from "./editor.ts";
import { t } from "../i18n/text.ts";

export function NameField({ editor, name }: { editor: FlowEditor; name: string }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t("flow.name")}</label>
      <EditInput
        id={id}
        value={name}
        onCommit={(typed) => editor.edit({ kind: "name", name: typed.trim() })}
      />
    </div>
  );
}

export function Parameters({ editor }: { editor: FlowEditor }): JSX.Element {
  const parameters = editor.parameters.value;
  if (parameters.length === 0) return <small>{t("parameters.none", { example: "${NAME}" })}</small>;
  return (
    <table class="flow-parameters" aria-label={t("parameters.title")}>
      <thead>
        <tr>
          <th>{t("parameters.name")}</th>
          <th>{t("parameters.default")}</th>
          <th>{t("parameters.secret")}</th>
        </tr>
      </thead>
      <tbody>
        {/* Rows are keyed by index, so that a row keeps the focus when it is renamed. */}
        {parameters.map((parameter, index) => (
          <Row key={index} parameter={parameter} change={(part) => editor.editParameter(index, part)} />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  parameter: FlowParameter;
  change: (part: Partial<FlowParameter>) => Promise<boolean>;
}

function Row({ parameter: { name, fallback, secret }, change }: RowProps): JSX.Element {
  return (
    <tr>
      <td>
        <EditInput
          aria-label={t("parameters.nameOf", { name })}
          value={name}
          onCommit={(typed) => change({ name: typed.trim() })}
        />
      </td>
      <td>
        <EditInput
          aria-label={t("parameters.defaultOf", { name })}
          value={fallback ?? ""}
          placeholder={fallback === null ? t(secret ? "parameters.neverStored" : "parameters.noDefault") : ""}
          disabled={secret}
          onCommit={(typed) => change({ fallback: typed || null })}
        />
      </td>
      <td>
        <input
          type="checkbox"
          aria-label={t("parameters.secretOf", { name })}
          checked={secret}
          onChange={() => void change({ secret: !secret, fallback: null })}
        />
      </td>
    </tr>
  );
}

interface InputProps {
  id?: string;
  "aria-label"?: string;
  placeholder?: string;
  disabled?: boolean;
  value: string;
  onCommit: (typed: string) => Promise<boolean>;
}

/** Changes the flow on Enter, or when it is left. What is refused stays in it, to be corrected. */
function EditInput({ value, onCommit, ...attributes }: InputProps): JSX.Element {
  const typed = useSignal<string | null>(null);
  const refused = useSignal(false);

  async function commit(text: string): Promise<void> {
    refused.value = !(await onCommit(text));
    if (!refused.value && typed.value === text) typed.value = null;
  }

  return (
    <input
      {...attributes}
      type="text"
      autocomplete="off"
      spellcheck={false}
      aria-invalid={refused.value}
      value={typed.value ?? value}
      onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      onChange={({ currentTarget }) => void commit(currentTarget.value)}
    />
  );
}
