import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { maxBatchRows, maxTableBytes, separatorNames } from "../../core/batch.ts";
import { Field } from "../components/field.tsx";
import { Select } from "../components/select.tsx";
import { countText } from "../text/amounts.ts";
import { file, options, pasted, previewed, request, takeFile } from "./form.ts";
import { TablePreview } from "./table-preview.tsx";
import { text } from "./text.ts";

const headerLines = Array.from({ length: 21 }, (_, line) => String(line));

export function TableFields(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const limits = text("table.limits", { rows: countText(maxBatchRows), megabytes: maxTableBytes / 1e6 });
  return (
    <div
      class="stack"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        const dropped = event.dataTransfer?.files[0];
        if (!dropped) return;
        event.preventDefault();
        takeFile(dropped);
      }}
    >
      {!file.value && (
        <Field multiline label={text("table.paste")} text={pasted} placeholder={text("table.pasteExample")} />
      )}
      <div class="button-row">
        <button type="button" class="small" onClick={() => chooser.current?.click()}>
          {text("table.chooseFile")}
        </button>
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
        <input
          ref={chooser}
          hidden
          type="file"
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onChange={({ currentTarget }) => {
            const chosen = currentTarget.files?.[0];
            if (chosen) takeFile(chosen);
            // Or the same file, once corrected, could not be chosen again.
            currentTarget.value = "";
          }}
        />
      </div>
      {request.value && (
        <>
          <Options />
          <TablePreview />
        </>
      )}
    </div>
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
