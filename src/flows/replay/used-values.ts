import { flatten, type Hierarchy } from "../../android/tree/hierarchy.ts";
import type { FlowText } from "../../core/flow.ts";
import { createError } from "../../core/messages/errors.ts";
import type { StepRecord } from "../../core/records/records.ts";
import type { Scope } from "../scope.ts";
import { asWholeWords, escapePattern } from "../syntax/pattern.ts";
import { namesIn } from "../syntax/text.ts";

/** The parameters that a run typed or gave to the model. */
export class UsedValues {
  readonly #byName = new Map<string, string>();

  add(text: FlowText, scope: Scope): void {
    if (scope.secretIn(text) !== undefined) return;
    for (const name of namesIn(text))
      if (!scope.isRead(name) && scope.valueOf(name).trim() !== "")
        this.#byName.set(name, scope.valueOf(name));
  }

  /** Throws unless the phone showed every value. The final tree is read only if the steps did not show them all. */
  async verify(steps: readonly StepRecord[], finalTree: () => Promise<Hierarchy | undefined>): Promise<void> {
    for (const [name, value] of this.#byName) {
      if (!wasShown(value, steps, undefined) && !wasShown(value, steps, await finalTree()))
        throw createError("replay.valueUnverified", { name });
    }
  }
}

/** Whether the phone itself showed the value: read back from a field, on a control that was pressed or checked, or at the end. */
export function wasShown(
  value: string,
  steps: readonly StepRecord[],
  finalTree: Hierarchy | undefined,
): boolean {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  const onScreen = flatten(finalTree?.roots ?? []).flatMap(({ text, description }) => [text, description]);
  const pattern = new RegExp(asWholeWords(escapePattern(fold(value))));
  return [...steps.flatMap(textsShownIn), ...onScreen].some((text) => pattern.test(fold(text)));
}

function textsShownIn({ action, verdict, error, clearances }: StepRecord): string[] {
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
