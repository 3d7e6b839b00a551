import type { FlowText } from "../../core/flow.ts";
import { expand, opening, wholeName } from "./text.ts";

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
  const found = expressionsIn(text).find((match) => !isParameterName(match[2] ?? ""));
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
