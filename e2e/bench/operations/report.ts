import type { Stage } from "../../../src/core/records/records.ts";
import { columns, type Column } from "../profile.ts";
import { formatTable } from "../table.ts";

export interface Cell {
  ms: number;
  floorMs: number;
  gapMs: number;
  /** What Tapline's own step records give to each stage. */
  stages: Partial<Record<Stage, number>>;
}

export interface OperationRow {
  name: string;
  variant: string;
  route: string;
  nodes: number;
  columns: Partial<Record<Column["name"], Cell>>;
}

/** By the gap in the quickest column that each has. */
export function worstFirst(rows: OperationRow[]): OperationRow[] {
  const gapOf = (row: OperationRow): number =>
    columns.map(({ name }) => row.columns[name]).find((cell) => cell !== undefined)?.gapMs ?? 0;
  return rows.toSorted((a, b) => gapOf(b) - gapOf(a));
}

export function describeOperations(rows: OperationRow[]): string {
  const shown = columns.map(({ name }) => name).filter((name) => rows.some((row) => name in row.columns));
  const headings = shown.flatMap((name) => [
    name === "dump" ? "ms on dump" : `ms at ${name}`,
    "floor",
    "gap",
  ]);
  return formatTable(
    ["Operation", "Through", "Nodes", ...headings],
    rows.map(({ name, variant, route, nodes, columns: cells }) => [
      variant ? `${name} (${variant})` : name,
      route,
      nodes,
      ...shown.flatMap((column) => [cells[column]?.ms, cells[column]?.floorMs, cells[column]?.gapMs]),
    ]),
  );
}
