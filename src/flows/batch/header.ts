import type { TableRow } from "../../core/records/batch.ts";

/** A header is looked for in this many rows from the top. */
const maxTitleRows = 20;

/** “Note title”, “note-title” and NOTE_TITLE are one name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\-\p{Cf}]/gu, "");
}

export function namesIn({ cells }: TableRow, names: readonly string[]): number {
  const keys = new Set(cells.map(nameKey));
  return names.filter((name) => keys.has(nameKey(name))).length;
}

/**
 * The row that has the most of the names. A single name may be a value, so such a row counts only if just titles come
 * before it.
 */
export function namedHeader(rows: readonly TableRow[], names: readonly string[]): TableRow | undefined {
  const top = rows.slice(0, maxTitleRows);
  return top
    .filter((row, at) => {
      const matches = namesIn(row, names);
      const isTitle = (above: TableRow): boolean => filled(above) < Math.max(2, filled(row));
      return matches > 1 || (matches === 1 && top.slice(0, at).every(isTitle));
    })
    .sort((a, b) => namesIn(b, names) - namesIn(a, names) || filled(b) - filled(a))[0];
}

/** The first row that fills most of the table's width. A title fills a cell or two. */
export function firstFullRow(rows: readonly TableRow[]): TableRow | undefined {
  const top = rows.slice(0, maxTitleRows);
  const widest = Math.max(...top.map(filled));
  return top.find((row) => filled(row) > widest / 2);
}

/** Whether the cell is a number, a date, a phone number, an email address or a URL. */
export function looksLikeValue(cell: string): boolean {
  return (/\d/.test(cell) && !/\p{L}/u.test(cell)) || /\S@\S+\.\S|:\/\//.test(cell);
}

function filled({ cells }: TableRow): number {
  return cells.filter(Boolean).length;
}
