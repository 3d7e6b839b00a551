import { formatTable } from "../table.ts";

export const dataRowNames = [
  "listHistory",
  "searchHistory",
  "openSession",
  "exportSession",
  "exportReport",
  "importSession",
  "backup",
  "restore",
  "importFlow",
  "exportFlow",
] as const;

export interface DataRow {
  name: (typeof dataRowNames)[number];
  /** 1 is the usual size. */
  scale: number;
  size: string;
  ms: number;
  /** The browser's own time to read or write the same records. Null where they are too few to matter. */
  floorMs: number | null;
  gapMs: number;
}

export function describeData(rows: DataRow[]): string {
  return formatTable(
    ["Data", "Size", "ms", "floor", "gap"],
    rows.map(({ name, size, ms, floorMs, gapMs }) => [name, size, ms, floorMs, gapMs]),
  );
}
