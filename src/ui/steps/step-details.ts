import type { StepRecord, Verdict } from "../../core/records/records.ts";
import { actionText } from "../i18n/action-text.ts";
import { messageText } from "../i18n/text.ts";

export interface SequencePart {
  action: string;
  details: string[];
  /** The verdict says that the sequence stopped before this action was complete. */
  isUndone: boolean;
}

/** The verdict without its details, which its English `message` ends with and a translation does not. */
export function verdictText({ details = [], ...verdict }: Verdict): string {
  const { message } = verdict;
  const suffix = details.map((detail) => ` ${detail.message}`).join("");
  const bare = message.endsWith(suffix) ? message.slice(0, message.length - suffix.length) : message;
  return messageText({ ...verdict, message: bare });
}

/** Each action of a sequence, with what was seen to follow it. */
export function partsOf({ action, verdict }: Pick<StepRecord, "action" | "verdict">): SequencePart[] {
  if (action.action !== "sequence") return [];
  const parts = action.actions.map((each, at): SequencePart => ({
    action: actionText({ action: each, rationale: {} }),
    details: [],
    isUndone: at >= (verdict?.ran ?? Infinity),
  }));
  let current = parts[0];
  for (const detail of verdict?.details ?? []) {
    if (detail.messageKey === "detail.action") current = parts[Number(detail.params.index) - 1];
    else current?.details.push(messageText(detail));
  }
  return parts;
}
