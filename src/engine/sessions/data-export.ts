import Papa from "papaparse";
import type { DataTable } from "../../core/output.ts";
import { hasResults, phoneNamesOf, tableOfSessions, type SessionResults } from "../../core/session-table.ts";
import { asText, unseenHeading } from "../../flows/results/export-csv.ts";

/** `tsv` is what a spreadsheet takes from the clipboard. */
export const dataFormats = ["csv", "tsv", "json"] as const;

export function writeData(sessions: readonly SessionResults[], format: (typeof dataFormats)[number]): string {
  if (format === "json") return `${JSON.stringify(jsonOf(sessions), null, 2)}\n`;
  const cells = cellsOf(tableOfSessions(sessions, "Phone")).map((row) => row.map(asText));
  if (format === "csv") return `\uFEFF${Papa.unparse(cells, { quotes: true, newline: "\r\n" })}\r\n`;
  return cells.map((row) => row.map(clipboardCell).join("\t")).join("\n");
}

function jsonOf(sessions: readonly SessionResults[]): unknown {
  const dataOf = ({ data, rows }: SessionResults): unknown => (data === undefined ? (rows ?? null) : data);
  const [only, another] = sessions;
  if (only && !another) return dataOf(only);
  return sessions.filter(hasResults).map((each) => ({ phone: phoneNamesOf(each), data: dataOf(each) }));
}

/** A cell has no room for its mark, so a last column names the marked cells of each row. */
function cellsOf({ columns, rows }: DataTable): string[][] {
  const isMarked = rows.some((row) => row.some(({ unseen }) => unseen));
  return [
    isMarked ? [...columns, unseenHeading] : columns,
    ...rows.map((row) => [
      ...row.map(({ text }) => text),
      ...(isMarked ? [columns.filter((_, at) => row[at]?.unseen).join(", ")] : []),
    ]),
  ];
}

/** Spreadsheets quote no other cell when they copy, and may keep needless quotes when they paste. */
function clipboardCell(text: string): string {
  return /^"|[\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
