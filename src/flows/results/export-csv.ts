import Papa from "papaparse";
import { distinctHeadings, readingsOf } from "../../core/batch-readings.ts";
import type { BatchRecord, BatchRow } from "../../core/records/batch.ts";

const months = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
/** What a spreadsheet may read as a number, a date or a time. None of it can end a quoted string. */
const figures = new RegExp(`^(?:[\\p{Nd}\\p{Sc} +\\-.,:/%()et年月日]|[ap]m|(?:${months})[a-z]{0,6})+$`, "iu");
const maxFigures = 250;
/** Its cell names the columns whose values were on no screen that Tapline read. */
export const unseenHeading = "Not seen on a screen";

/**
 * The file starts with a BOM, because Excel would not read it as UTF-8 otherwise. A table that used semicolons gets
 * them back. A row that read a list has a line for each of its items.
 */
export function toCsv(batch: BatchRecord, rows: readonly BatchRow[]): string {
  const { bindings, separator } = batch;
  const before = ["Row", "Source line", ...bindings.map(({ column }) => column)];
  const after = ["Outcome", "Summary", "Error code", "Duration (ms)", "Session"];
  const readings = readingsOf(batch, rows);
  const headings = distinctHeadings(
    readings.columns,
    [...before, ...after, unseenHeading],
    (name) => `${name} (read)`,
  );
  const hasReadings = headings.length > 0;
  const table = [
    [...before, ...headings, ...(hasReadings ? [unseenHeading] : []), ...after].map(asText),
    ...rows.flatMap(({ index, line, values, state, summary, errorCode, durationMs, sessionId }, at) =>
      (readings.lines[at] ?? []).map((cells) => [
        index,
        line,
        ...values.map(asText),
        ...cells.map(({ text }) => asText(text)),
        ...(hasReadings ? [asText(headings.filter((_, column) => cells[column]?.unseen).join(", "))] : []),
        state === "pending" ? "not run" : state,
        asText(summary),
        errorCode ?? "",
        durationMs ?? "",
        sessionId ?? "",
      ]),
    ),
  ];
  const delimiter = separator === "semicolon" ? ";" : ",";
  const quotes = (cell: unknown): boolean => typeof cell === "string";
  return `\uFEFF${Papa.unparse(table, { delimiter, quotes, newline: "\r\n" })}\r\n`;
}

export function asText(value: string): string {
  if (/^(?:0|[1-9]\d{0,10})$/.test(value)) return value;
  const isFigures = value.length <= maxFigures && /\p{Nd}/u.test(value) && figures.test(value);
  if (isFigures || /^(?:true|false)$/i.test(value)) return `="${value}"`;
  return /^\s*[=+\-@＝＋－＠]|^[\t\r\n']/.test(value) ? `'${value}` : value;
}
