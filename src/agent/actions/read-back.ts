import { focusedField } from "../../android/tree/field.ts";
import { flatten, type Hierarchy } from "../../android/tree/hierarchy.ts";

/** How much of a field's text a verdict quotes. */
export const shownTextLength = 200;

/** Digits with the separators, sign or currency (such as "Rp" or "kr") that a field may add. */
const typedNumber = /^[\p{Sc}\s+(-]*\d[\d\s.,:/()'’\p{Sc}%-]*$/u;
const shownNumber = /^\p{L}{0,3}\.?[\p{Sc}\s+(-]*\d[\d\s.,:/()'’\p{Sc}%-]*\p{L}{0,3}\.?$/u;

export interface Typing {
  /** The field was emptied first. */
  replace?: boolean | undefined;
  /** What it showed before, where that is known. Older versions of Android give an empty field's hint. */
  before?: string | undefined;
}

/** Whether a field shows the text that was typed, allowing for the field's own formatting. */
export function holdsText(shown: string, typed: string, { replace = false, before }: Typing = {}): boolean {
  const isWhole = replace || before === "";
  if (typedNumber.test(typed) && shownNumber.test(shown))
    return isSameNumber(shown, typed) || (!isWhole && wasAdded(shown, typed, before));
  // Fields for account numbers and postcodes add separators, and many convert to upper case.
  const isGrouped = /\d/.test(typed) && !/[\s-]/.test(typed);
  return [shown, ...(isGrouped ? [shown.replace(/[\s-]/g, "")] : [])].some((text) =>
    isWhole ? isSameText(text.trimEnd(), typed.trimEnd()) : hasAnywhere(text, typed),
  );
}

/**
 * Whether two trees prove that text went nowhere. A field can also be empty because the app took the text out of it, as
 * a tag or a message, so no other words may have appeared.
 */
export function tookNoText(
  before: Hierarchy | undefined,
  after: Hierarchy | undefined,
  replace: boolean,
): boolean {
  if (!before || !after) return false;
  const had = focusedField(before)?.text;
  const has = focusedField(after)?.text;
  if (typeof has !== "string" || (has !== had && !(replace && has === ""))) return false;
  const wordsIn = ({ roots }: Hierarchy): string[] =>
    flatten(roots).flatMap(({ text, description }) => [text, description].filter(Boolean));
  const known = wordsIn(before);
  return wordsIn(after).every((words) => {
    const at = known.indexOf(words);
    return at >= 0 && known.splice(at, 1).length > 0;
  });
}

function isSameNumber(shown: string, typed: string): boolean {
  const held = digitsOf(shown);
  const wanted = digitsOf(typed);
  if (/^\D*-/.test(shown) !== /^\D*-/.test(typed)) return false;
  // A typed separator may be a decimal point, so it is never treated as digit grouping.
  const separator = /([.,])[^.,]*$/.exec(typed)?.[1];
  if (separator)
    return valueOf(shown, shown.includes(separator) ? separator : undefined) === valueOf(typed, separator);
  // A field for a phone number may begin with its country's code.
  if (shown.startsWith("+") && wanted.length >= 7 && held.endsWith(wanted)) return true;
  // No amount begins with a zero, so "08.31" is a date.
  return /^0\d/.test(wanted) ? held === wanted : valueOf(shown, decimalSeparatorOf(shown)) === wanted;
}

function wasAdded(shown: string, typed: string, before: string | undefined): boolean {
  if (before === undefined) return shown.includes(typed);
  const had = digitsOf(before);
  const has = digitsOf(shown);
  const added = digitsOf(typed);
  const isThere = /[.,]/.test(typed) ? shown.includes(typed) : has.includes(added);
  return isThere && had !== "" && has.length === had.length + added.length;
}

/** "25.00" has one, while "2.500" and "14.07.88" only group their digits. */
function decimalSeparatorOf(shown: string): string | undefined {
  const [, whole = "", separator] = /^\D*(\d.*)([.,])(?:\d{1,2}|\d{4,})\D*$/.exec(shown) ?? [];
  return separator === undefined || whole.includes(separator) ? undefined : separator;
}

/** Normalizes a number by removing its grouping and trailing decimal zeros. */
function valueOf(text: string, decimalSeparator: string | undefined): string {
  const at = decimalSeparator === undefined ? text.length : text.lastIndexOf(decimalSeparator);
  const fraction = digitsOf(text.slice(at)).replace(/0+$/, "");
  return digitsOf(text.slice(0, at)) + (fraction && `.${fraction}`);
}

function digitsOf(text: string): string {
  return text.replace(/\D/g, "");
}

function isSameText(shown: string, typed: string): boolean {
  return shown.length === typed.length && hasAt(shown, typed, 0);
}

function hasAnywhere(text: string, typed: string): boolean {
  if (text.includes(typed)) return true;
  for (let at = 0; at + typed.length <= text.length; at++) if (hasAt(text, typed, at)) return true;
  return false;
}

function hasAt(text: string, typed: string, start: number): boolean {
  for (let at = 0; at < typed.length; at++) {
    const shown = text.charAt(start + at);
    const letter = typed.charAt(at);
    if (shown !== letter && shown !== letter.toUpperCase()) return false;
  }
  return true;
}
