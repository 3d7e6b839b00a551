import type { JSX } from "preact";
import type { DataTable } from "../../core/output.ts";
import { StatusLine } from "../components/callout.tsx";
import { Icon } from "../components/icon.tsx";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";

/** Every row that it is given, for the page and the report alike. */
export function TableView({ table: { columns, rows } }: { table: DataTable }): JSX.Element {
  return (
    // It takes the focus, so that the keyboard can scroll it.
    <div class="table data-table" role="group" aria-label={t("results.table")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map(({ text, unseen }, at) => (
                <td key={at}>{unseen ? <Unseen text={text} /> : text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Unseen({ text }: { text: string }): JSX.Element {
  return (
    <span class="unseen" title={t("results.unseenCell")}>
      <span role="img" aria-label={t("results.unseenCell")}>
        <Icon name="warning" />
      </span>
      <span>{text}</span>
    </span>
  );
}

/** Says what the mark means, if any value has it. */
export function UnseenLegend({ table }: { table: DataTable }): JSX.Element | null {
  const count = table.rows.reduce((sum, row) => sum + row.filter(({ unseen }) => unseen).length, 0);
  return count > 0 ? (
    <StatusLine tone="warning" text={t("results.unseen", { count: countText(count) })} />
  ) : null;
}
