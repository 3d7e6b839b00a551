import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../i18n/text.ts";
import { columnsProblem, readColumns } from "./columns.ts";
import "./task.css";

/** It is a text area, because a one-line field would join the lines of a pasted list. */
export function ColumnsField({ text }: { text: Signal<string> }): JSX.Element {
  const id = useId();
  const columns = readColumns(text.value);
  const problem = columnsProblem(text.value);
  return (
    <div class="field columns-field">
      <label for={id}>{t("columns.label")}</label>
      <textarea
        id={id}
        ref={(field) => field?.setCustomValidity(problem)}
        placeholder={t("columns.placeholder")}
        value={text.value}
        aria-invalid={problem !== ""}
        aria-describedby={columns.length > 0 ? `${id}-read` : undefined}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      {problem ? (
        <small id={`${id}-read`} class="toned" data-tone="bad" role="alert">
          {problem}
        </small>
      ) : (
        columns.length > 0 && (
          <ul id={`${id}-read`} class="chips">
            {columns.map((column) => (
              <li key={column}>{column}</li>
            ))}
          </ul>
        )
      )}
    </div>
  );
}
