import Papa from "papaparse";
import { separators, type Separator, type TableRow } from "../../core/records/batch.ts";

export interface Split {
  separator: Separator;
  /** Empty rows are left out, as is everything after a broken quote. */
  rows: TableRow[];
  brokenQuoteLine: number | null;
}

/** `decode` lets no NUL through, so splitting at it leaves one column and still reads quotes. */
const noSeparator = "\0";

/** The text's lines end in `\n`. */
export function splitCells(text: string, separator: Separator, maxRows = Infinity): Split {
  const split: Split = { separator, rows: [], brokenQuoteLine: null };
  let line = 1;
  let offset = 0;
  Papa.parse<string[]>(text, {
    delimiter: separator === "none" ? noSeparator : separators[separator],
    newline: "\n",
    step({ data, errors: [error], meta: { cursor } }, parser) {
      if (error) split.brokenQuoteLine = line + linesIn(text, offset, error.index ?? offset);
      else {
        const cells = data.map(cellText);
        // In a file of one column, an empty row may still have been padded.
        if (cells.some((cell) => (separator === "none" ? /[^,;\s]/.test(cell) : cell !== "")))
          split.rows.push({ line, cells });
      }
      if (error ?? split.rows.length >= maxRows) parser.abort();
      line += linesIn(text, offset, cursor);
      offset = cursor;
    },
  });
  return split;
}

/** Splits a typed list, in which quotes are plain text. */
export function splitLines(text: string): Split {
  const rows = text
    .split("\n")
    .flatMap((value, index) => (value.trim() ? [{ line: index + 1, cells: [value.trim()] }] : []));
  return { separator: "none", rows, brokenQuoteLine: null };
}

/** `="007"` is how programs, this one too, keep a spreadsheet from dropping the zeros. */
function cellText(cell: string): string {
  const text = cell.trim();
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}

function linesIn(text: string, start: number, end: number): number {
  return text.slice(start, end).split("\n").length - 1;
}
