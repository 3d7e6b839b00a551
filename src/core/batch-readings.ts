import { columnsOf, tableOf, type DataTable } from "./output.ts";
import type { BatchRecord, BatchRow } from "./records/batch.ts";

export interface BatchReadings {
  columns: string[];
  /** For each row, at least one line of cells. A row that read a list has a line for each item. */
  lines: DataTable["rows"][];
}

/** What some rows of a batch have read, under the columns that any of them has. */
export function readingsOf({ work }: Pick<BatchRecord, "work">, rows: readonly BatchRow[]): BatchReadings {
  const output = work.kind === "task" ? work.output : undefined;
  const tables = rows.map(({ data, unseen }) => tableOf({ output, data, unseen }));
  const columns = [...new Set([...columnsOf(output), ...tables.flatMap((table) => table?.columns ?? [])])];
  const lines = tables.map((table) =>
    (table?.rows.length ? table.rows : [[]]).map((cells) =>
      columns.map((column) => cells[table?.columns.indexOf(column) ?? -1] ?? { text: "", unseen: false }),
    ),
  );
  return { columns, lines };
}

/** Marks each name that another column has, in any letter case, until it has none. */
export function distinctHeadings(
  names: readonly string[],
  others: readonly string[],
  mark: (name: string) => string,
): string[] {
  const taken = new Set(others.map((name) => name.toLowerCase()));
  return names.map((name) => {
    let heading = name;
    while (taken.has(heading.toLowerCase())) heading = mark(heading);
    taken.add(heading.toLowerCase());
    return heading;
  });
}
