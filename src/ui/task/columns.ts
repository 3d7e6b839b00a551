import * as v from "valibot";
import { canonicalJson } from "../../core/canonical-json.ts";
import {
  columnsOf,
  maxColumns,
  outputSchema,
  schemaForColumns,
  type OutputSchema,
} from "../../core/output.ts";
import { t } from "../i18n/text.ts";

/** A name in quotes, or words up to a separator. A separator in brackets is part of the name. */
const name =
  /\s*(?:"([^"\n]*)"|“([^”\n]*)”)(?=\s*(?:[,，、;；|\t\n]|$))|(?:[(（][^()（）\n]*[)）]|[^,，、;；|\t\n])+/g;

/** Reads the names of columns as people type or paste them. A repeat, in any letter case, counts once. */
export function readColumns(typed: string): string[] {
  const names = new Map<string, string>();
  for (const [plain, straight, curly] of typed.matchAll(name)) {
    const column = (straight ?? curly ?? plain).replace(/\s+/g, " ").trim();
    const key = column.normalize("NFKC").toLowerCase();
    if (column !== "" && !names.has(key)) names.set(key, column);
  }
  return [...names.values()];
}

export function writeColumns(columns: readonly string[]): string {
  return columns.map((column) => (readColumns(column)[0] === column ? column : `"${column}"`)).join(", ");
}

/** What a task's arguments gain from the columns that the person typed. */
export function outputFor(typed: string): { output?: OutputSchema } {
  const columns = readColumns(typed);
  return columns.length > 0 ? { output: schemaForColumns(columns) } : {};
}

/** A schema that only names columns is shown as those. Any other is shown whole, since the model reads all of it. */
export function outputText(output: OutputSchema | undefined): string {
  if (!output) return "";
  const columns = columnsOf(output);
  const isPlain = canonicalJson(output) === canonicalJson(schemaForColumns(columns));
  return isPlain ? writeColumns(columns) : JSON.stringify(output);
}

/** Empty when the columns can be used. */
export function columnsProblem(typed: string): string {
  const columns = readColumns(typed);
  if (columns.length > maxColumns) return t("columns.tooMany", { count: columns.length, max: maxColumns });
  return v.is(outputSchema, schemaForColumns(columns)) ? "" : t("columns.tooLong");
}
