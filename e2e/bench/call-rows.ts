import { formatTable } from "./table.ts";

/** The calls that one task needs, on average over the seeds. */
export interface CallRow {
  task: string;
  release: number;
  today: number;
}

export function describeCalls(rows: CallRow[]): string {
  const rounded = (figure: number): number => Math.round(figure * 100) / 100;
  return formatTable(
    ["Model calls that the actions allow (no model's score)", "first release", "today", "ratio"],
    rows.map(({ task, release, today }) => [task, ...[release, today, release / today].map(rounded)]),
  );
}
