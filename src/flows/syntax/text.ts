import { createError } from "../../core/messages/errors.ts";
import { maxFlowBytes, type FlowText } from "../../core/flow.ts";

const name = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const wholeName = new RegExp(`^${name}$`, "u");

/** Maestro's name for what `copyTextFrom` read last. */
export const copiedText = "maestro.copiedText";

/** Backslashes are escapes only before `${`. An odd number of them makes the `${` plain text. */
const opening = new RegExp(String.raw`(?<!\\)(\\*)\$\{(?: *(maestro\.copiedText|${name}) *\})?`, "gu");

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

export function isParameterName(text: string): boolean {
  // Values are kept in plain objects, where this key would set the prototype.
  return wholeName.test(text) && text !== "__proto__";
}

/** The parameters that a text uses, in order of first use. */
export function namesIn(text: FlowText): string[] {
  return [...new Set(expressionsIn(text).flatMap((match) => match[2] ?? []))];
}

/** The first `${…}` that holds anything but a name. */
export function scriptIn(text: string): string | null {
  const found = expressionsIn(text).find(([, , used = ""]) => used !== copiedText && !isParameterName(used));
  return found ? (/\$\{[^}]*\}?/.exec(text.slice(found.index))?.[0] ?? null) : null;
}

/** The text that expands to `literal`. */
export function asFlowText(literal: string): FlowText {
  return literal.replace(opening, (match, slashes: string) => `${slashes}\\${match}`);
}

/** What a text expands to, if it uses no parameter. */
export function literalOf(text: FlowText): string | undefined {
  return namesIn(text).length === 0 ? expand(text, String) : undefined;
}

export function renameIn(text: FlowText, from: string, to: string): FlowText {
  return text.replace(opening, (match, slashes: string, used: string | undefined) =>
    used === from && slashes.length % 2 === 0 ? `${slashes}\${${to}}` : match,
  );
}

function expressionsIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(opening)].filter(([, slashes = ""]) => slashes.length % 2 === 0);
}
