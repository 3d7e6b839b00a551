import { distinctHeadings } from "./batch-readings.ts";
import { tableOf, type DataTable } from "./output.ts";
import type { SessionRecord } from "./records/records.ts";

export type SessionResults = Pick<
  SessionRecord,
  "sessionId" | "deviceIds" | "phoneNames" | "output" | "data" | "rows" | "unseen"
>;

export function hasResults({ data, rows }: SessionResults): boolean {
  return data !== undefined || rows !== undefined;
}

export function phoneNamesOf({ deviceIds, phoneNames }: SessionResults): string {
  return deviceIds.map((deviceId) => phoneNames?.[deviceId] ?? deviceId).join(", ");
}

/** The table of one session, or of several that ran side by side. Those get a first column that names the phone. */
export function tableOfSessions(sessions: readonly SessionResults[], phoneHeading: string): DataTable {
  const parts = sessions.flatMap((session) => {
    const table = tableOf(session);
    return table ? { ...table, phone: phoneNamesOf(session) } : [];
  });
  if (sessions.length === 1 && parts[0]) return { columns: parts[0].columns, rows: parts[0].rows };
  const columns = [...new Set(parts.flatMap((part) => part.columns))];
  return {
    columns: [...distinctHeadings([phoneHeading], columns, (name) => `${name}*`), ...columns],
    rows: parts.flatMap((part) => {
      const places = columns.map((column) => part.columns.indexOf(column));
      return part.rows.map((row) => [
        { text: part.phone, unseen: false },
        ...places.map((place) => row[place] ?? { text: "", unseen: false }),
      ]);
    }),
  };
}
