import { canonicalJson } from "../core/canonical-json.ts";
import type { FlowStep } from "../core/flow.ts";
import type { Recording } from "../core/records/flow-records.ts";

/**
 * Steps with the same command and options have the same key, wherever they stand and however they are spelled. Keys
 * are stored with recordings, so this format must not change.
 */
export function keyOf({ line, label, optional, ...command }: FlowStep): string {
  return canonicalJson(command);
}

export function recordingsOf(step: FlowStep, recordings: readonly Recording[]): Recording[] {
  const key = keyOf(step);
  return recordings.filter((recording) => recording.key === key);
}
