import { flatten, type Hierarchy } from "../../android/tree/hierarchy.ts";
import type { StepRecord } from "../../core/records.ts";

/** Whether the phone itself showed the value: read back from a field, on a control that was pressed or checked, or at the end. */
export function wasWitnessed(
  value: string,
  steps: readonly StepRecord[],
  finalTree: Hierarchy | undefined,
): boolean {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  const onScreen = flatten(finalTree?.roots ?? []).flatMap(({ text, description }) => [text, description]);
  // As a whole word: a row's "12" is not verified by "120".
  const escaped = fold(value).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`(?<![a-z\\d])${escaped}(?![a-z\\d])`);
  return [...steps.flatMap(witnessedIn), ...onScreen].some((text) => pattern.test(fold(text)));
}

function witnessedIn({ action, verdict, error, clearances }: StepRecord): string[] {
  if (error || !verdict || verdict.status === "failed") return [];
  const actions = action.action === "sequence" ? action.actions : [action];
  const isConfirmed = verdict.status === "confirmed";
  const given = actions.flatMap((each) => {
    if (each.action === "type") return verdict.textCheck === "matches" ? [each.text] : [];
    if (each.action === "check") return isConfirmed && each.expected === "visible" ? [each.target] : [];
    return each.action === "open_link" && isConfirmed ? Object.values(each.params ?? {}) : [];
  });
  return [...given, ...clearances.flatMap(({ label }) => label ?? [])];
}
