/** A record as JSON, without the times and random ids that may hold any four digits by chance. */
export function textsIn(record: unknown): string {
  return JSON.stringify(record, (_, value: unknown) => (typeof value === "number" ? null : value)).replace(
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g,
    "",
  );
}
