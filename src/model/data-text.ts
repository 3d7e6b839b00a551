import { shorten } from "../core/messages/template.ts";

/** Data as JSON for a prompt. Where it is too long, the text says how much is left out. */
export function describeData(data: unknown, maxLength: number): string {
  const whole = JSON.stringify(data);
  if (whole.length <= maxLength) return whole;
  if (!Array.isArray(data))
    return `${shorten(whole, maxLength)} (cut here; it has ${whole.length} characters)`;
  let room = maxLength;
  const shown = data.findIndex((row) => (room -= JSON.stringify(row).length + 1) < 1);
  return `${JSON.stringify(data.slice(0, shown))} (only the first ${shown} of ${data.length} rows fit here)`;
}
