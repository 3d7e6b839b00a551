import { separatorNames, type Separator, type TableRow } from "../../core/records/batch.ts";
import { createError } from "../../core/messages/errors.ts";
import { firstFullRow, namedHeader, namesIn } from "./header.ts";
import { splitCells } from "./split.ts";

const sampleRows = 200;

interface Trial {
  separator: Separator;
  header: TableRow;
  /** The share of the rows, from the header on, that are as wide as it. */
  evenness: number;
}

/** The separator that makes a header of the most names, and then of the most columns. */
export function separatorByNames(text: string, names: readonly string[]): Separator | undefined {
  const fits = separatorNames.flatMap((separator) => {
    const header = namedHeader(splitCells(text, separator, sampleRows).rows, names);
    return header ? [{ separator, matches: namesIn(header, names), width: header.cells.length }] : [];
  });
  const [best] = fits.sort((a, b) => b.matches - a.matches || b.width - a.width);
  return best?.width === 1 ? "none" : best?.separator;
}

/** The separator that splits the rows evenly, from the earliest line on. */
export function separatorByShape(text: string, headerLine: number | undefined): Separator {
  const [best, next] = separatorNames
    .flatMap((separator) => trialOf(text, separator, headerLine) ?? [])
    .sort((a, b) => b.evenness - a.evenness || a.header.line - b.header.line);
  if (!best) return "none";
  if (next?.evenness === 1 && next.header.line === best.header.line)
    throw createError("table.unclearSeparator", {
      line: best.header.line,
      first: best.separator,
      second: next.separator,
    });
  return best.separator;
}

function trialOf(text: string, separator: Separator, headerLine: number | undefined): Trial | undefined {
  const { rows, brokenQuoteLine } = splitCells(text, separator, sampleRows);
  const header = headerLine === undefined ? firstFullRow(rows) : rows.find(({ line }) => line >= headerLine);
  if (!header || header.cells.length < 2) return undefined;
  const above = rows.indexOf(header);
  const body = rows.slice(above);
  const even = body.filter(({ cells }) => cells.length === header.cells.length).length;
  // One value with a comma in it does not make a title of the list above it.
  if (headerLine === undefined && above > 0 && (even < 2 || even <= body.length / 2)) return undefined;
  return { separator, header, evenness: even / (body.length + Number(brokenQuoteLine !== null)) };
}
