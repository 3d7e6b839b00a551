import type { Services } from "../system/services.ts";

/** With `reorderedLists` the last row comes first, so that every row lies where another was. */
export function inListOrder<Row>({ profile }: Services, rows: Row[]): Row[] {
  return profile.current.reorderedLists ? [...rows.slice(-1), ...rows.slice(0, -1)] : rows;
}
