/** Digits with what fields put round and between them. */
const number = /^[\p{Sc}\s+(-]*\d[\d\s.,:/()'’\p{Sc}%-]*$/u;

export interface Typing {
  /** The field was emptied first. */
  replace?: boolean | undefined;
  /** What it showed before, where that is known. Older versions of Android give an empty field's hint. */
  before?: string | undefined;
}

/** Whether a field shows the text that was typed, allowing for the field's own formatting. */
export function holdsText(shown: string, typed: string, { replace = false, before }: Typing = {}): boolean {
  if (number.test(typed) && number.test(shown)) return holdsNumber(shown, typed, { replace, before });
  // A field for an account number or a postcode groups it, and many put in capitals. None takes them out.
  const isGrouped = /\d/.test(typed) && !/[\s-]/.test(typed);
  return [shown, ...(isGrouped ? [shown.replace(/[\s-]/g, "")] : [])].some((text) =>
    replace ? text.length === typed.length && hasAt(text, typed, 0) : hasAnywhere(text, typed),
  );
}

function holdsNumber(shown: string, typed: string, { replace, before }: Typing): boolean {
  const [held, wanted] = [valueOf(shown), valueOf(typed)];
  // A field for a phone number may begin with its country's code.
  if (held === wanted || (shown.startsWith("+") && wanted.length >= 7 && held.endsWith(wanted))) return true;
  if (replace) return false;
  const digitsOf = (text: string): string => text.replace(/\D/g, "");
  if (before === undefined) return shown.includes(typed);
  // It was added to the digits that were there.
  const [had, has, added] = [digitsOf(before), digitsOf(shown), digitsOf(typed)];
  return had !== "" && has.length === had.length + added.length && has.includes(added);
}

/** Its sign, digits and decimals. "25.00" is not 2500, while "2.500" and "14.07.88" only group their digits. */
function valueOf(text: string): string {
  const [, whole = text, mark = "", decimals = ""] = /^(.*)([.,])(\d{0,2}|\d{4,})\D*$/.exec(text) ?? [];
  const isDecimal = mark !== "" && !whole.includes(mark);
  const digits = (isDecimal ? whole : text).replace(/\D/g, "");
  const fraction = isDecimal ? decimals.replace(/0+$/, "") : "";
  return `${/^\D*-/.test(text) ? "-" : ""}${digits}${fraction && `.${fraction}`}`;
}

function hasAnywhere(text: string, typed: string): boolean {
  if (text.includes(typed)) return true;
  for (let at = 0; at + typed.length <= text.length; at++) if (hasAt(text, typed, at)) return true;
  return false;
}

function hasAt(text: string, typed: string, start: number): boolean {
  for (let at = 0; at < typed.length; at++) {
    const [shown, letter] = [text.charAt(start + at), typed.charAt(at)];
    if (shown !== letter && shown !== letter.toUpperCase()) return false;
  }
  return true;
}
