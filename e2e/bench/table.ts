type Entry = string | number | null | undefined;

/** A column of text is set to the left, and one of numbers to the right. Without rows there is no table. */
export function formatTable(headings: string[], rows: Entry[][]): string {
  if (rows.length === 0) return "";
  const lines = [headings, ...rows].map((row) => row.map((entry) => String(entry ?? "-")));
  const pad = (text: string, column: number): string => {
    const width = Math.max(...lines.map((line) => line[column]?.length ?? 0));
    return typeof rows[0]?.[column] === "string" ? text.padEnd(width) : text.padStart(width);
  };
  return lines.map((line) => line.map(pad).join("  ")).join("\n");
}
