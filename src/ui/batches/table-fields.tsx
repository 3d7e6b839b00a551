import type { JSX } from "preact";
import { maxBatchRows, maxTableBytes, separatorNames } from "../../core/records/batch.ts";
import { Field } from "../components/field.tsx";
import { DropZone, FileButton } from "../components/files.tsx";
import { Select } from "../components/select.tsx";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { file, options, pasted, previewed, request, takeFile } from "./form.ts";
import { TablePreview } from "./table-preview.tsx";

const headerLines = Array.from({ length: 21 }, (_, line) => String(line));

export function TableFields(): JSX.Element {
  const limits = t("table.limits", { rows: countText(maxBatchRows), megabytes: maxTableBytes / 1e6 });
  return (
    <DropZone class="stack" hint={t("shell.drop")} onFiles={([first]) => takeFile(first)}>
      {!file.value && (
        <Field multiline label={t("table.paste")} text={pasted} placeholder={t("table.pasteExample")} />
      )}
      <div class="button-row">
        <FileButton
          class="small"
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onFiles={([first]) => takeFile(first)}
        >
          {t("table.chooseFile")}
        </FileButton>
        {file.value ? (
          <>
            <strong>{file.value.name}</strong>
            <button type="button" class="link" onClick={() => takeFile(null)}>
              {t("table.removeFile")}
            </button>
          </>
        ) : (
          <small>{limits}</small>
        )}
      </div>
      {request.value && (
        <>
          <Options />
          <TablePreview />
        </>
      )}
    </DropZone>
  );
}

function Options(): JSX.Element {
  const { separator, headerLine } = options.value;
  const table = previewed.value;
  const automatic = (detected: string | false | undefined): string =>
    detected ? t("table.detected", { choice: detected }) : t("table.automatic");
  return (
    <div class="batch-fields">
      <Select
        label={t("table.separator")}
        value={separator ?? ""}
        options={["" as const, ...separatorNames]}
        textOf={(name) =>
          name ? t(`separator.${name}`) : automatic(!separator && table && t(`separator.${table.separator}`))
        }
        onChoose={(name) => (options.value = { headerLine, separator: name || undefined })}
      />
      <Select
        label={t("table.header")}
        value={String(headerLine ?? "")}
        options={["", ...headerLines]}
        textOf={(line) =>
          line
            ? headerText(Number(line))
            : automatic(headerLine === undefined && table && headerText(table.headerLine))
        }
        onChoose={(line) => (options.value = { separator, headerLine: line ? Number(line) : undefined })}
      />
    </div>
  );
}

function headerText(line: number): string {
  return line === 0 ? t("table.noHeader") : t("table.headerLine", { line });
}
