import type { JSX } from "preact";
import { maxBatchRows, maxTableBytes, separatorNames } from "../../core/records/batch.ts";
import { Field } from "../components/field.tsx";
import { DropZone, FileButton } from "../components/files.tsx";
import { Select } from "../components/select.tsx";
import { countText } from "../text/amounts.ts";
import { shellText } from "../text/english-shell.ts";
import { file, options, pasted, previewed, request, takeFile } from "./form.ts";
import { TablePreview } from "./table-preview.tsx";
import { text } from "./text.ts";

const headerLines = Array.from({ length: 21 }, (_, line) => String(line));

export function TableFields(): JSX.Element {
  const limits = text("table.limits", { rows: countText(maxBatchRows), megabytes: maxTableBytes / 1e6 });
  return (
    <DropZone class="stack" hint={shellText("shell.drop")} onFiles={([first]) => takeFile(first)}>
      {!file.value && (
        <Field multiline label={text("table.paste")} text={pasted} placeholder={text("table.pasteExample")} />
      )}
      <div class="button-row">
        <FileButton
          class="small"
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onFiles={([first]) => takeFile(first)}
        >
          {text("table.chooseFile")}
        </FileButton>
        {file.value ? (
          <>
            <strong>{file.value.name}</strong>
            <button type="button" class="link" onClick={() => takeFile(null)}>
              {text("table.removeFile")}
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
    detected ? text("table.detected", { choice: detected }) : text("table.automatic");
  return (
    <div class="batch-fields">
      <Select
        label={text("table.separator")}
        value={separator ?? ""}
        options={["" as const, ...separatorNames]}
        textOf={(name) =>
          name
            ? text(`separator.${name}`)
            : automatic(!separator && table && text(`separator.${table.separator}`))
        }
        onChoose={(name) => (options.value = { headerLine, separator: name || undefined })}
      />
      <Select
        label={text("table.header")}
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
  return line === 0 ? text("table.noHeader") : text("table.headerLine", { line });
}
