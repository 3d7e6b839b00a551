import type { FlowStep } from "../core/flow.ts";
import type { Recording } from "../core/records/flow-records.ts";

/**
 * Steps with the same command and options have the same key, wherever they stand and however they are spelled. Keys
 * are stored with recordings, so this format must not change.
 */
export function keyOf({ line, label, optional, ...command }: FlowStep): string {
  return JSON.stringify(command, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

export function recordingsOf(step: FlowStep, recordings: readonly Recording[]): Recording[] {
  const key = keyOf(step);
  return recordings.filter((recording) => recording.key === key);
}
