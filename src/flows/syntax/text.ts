import { createError } from "../../core/messages/errors.ts";
import { maxFlowBytes, type FlowText } from "../../core/flow.ts";

const name = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
export const wholeName = new RegExp(`^${name}$`, "u");

/** Backslashes are escapes only before `${`. An odd number of them makes the `${` plain text. */
export const opening = new RegExp(String.raw`(?<!\\)(\\*)\$\{(?: *(${name}) *\})?`, "gu");

/** Replaces parameters in one pass, so a value that looks like a parameter stays text. */
export function expand(text: FlowText, valueOf: (name: string) => string): string {
  let added = 0;
  return text.replace(opening, (match, slashes: string, used: string | undefined) => {
    const kept = slashes.slice(0, Math.floor(slashes.length / 2));
    if (used === undefined || slashes.length % 2 === 1) return kept + match.slice(slashes.length);
    const value = valueOf(used);
    // Defaults can use each other, so the length could multiply at each level.
    added += value.length;
    if (added > maxFlowBytes) throw createError("flowText.tooLong");
    return kept + value;
  });
}
