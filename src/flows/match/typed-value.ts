const quotePairs = ['""', "“”", "''", "‘’", "「」", "『』", "《》"];
const quoteMarks = /["“”「」『』]/;

const verbs =
  "add|buy|call|delete|email|forward|open|pay|pin|post|remove|reply|save|send|set|share|tell|text|turn";
const chineseVerbs = "把|给|发|删|转|打|关|分享|保存|置顶|付|买";
/** What starts another errand, which the flow would not do. */
const furtherErrand = new RegExp(
  String.raw`\n|\bthen\b|(?:\band|\balso|[,;.])\s+(?:${verbs})\b|然后|接着|随后|并且|(?:[并再]|[，；。,])(?:${chineseVerbs})`,
  "i",
);
const negation = /\b(?:not|never|don['’]?t)\b|不要|不用|别/i;

/**
 * Reads the value that stands where a flow's task had `former`. Undefined when the words are more likely a part of
 * the task than a value. `isLast`: no words of the task follow.
 */
export function readValue(around: string, former: string, isLast: boolean): string | undefined {
  const typed = around.replace(/^[\s:：,，]+/, "").trimEnd();
  const quoted = unquote(typed.replace(/[\s.。,，:：!！?？]{1,5}$/, ""));
  if (quoted !== undefined) return quoted;
  const value = typed.replace(isLast ? /(?<![.。])[.。]$/ : /[,，:：]$/, "").trimEnd();
  const isNew = (pattern: RegExp): boolean => pattern.test(value) && !pattern.test(former);
  if (isNew(quoteMarks) || isNew(furtherErrand) || (!isLast && isNew(negation))) return undefined;
  return isFigures(former) && !isFigures(value) ? undefined : value;
}

function unquote(text: string): string | undefined {
  const [, close] = quotePairs.find((pair) => pair === `${text[0] ?? ""}${text.at(-1) ?? ""}`) ?? "";
  const inner = text.slice(1, -1);
  // An apostrophe inside a word closes nothing.
  return close === undefined || inner.replace(/(?<=\p{L})['’](?=\p{L})/gu, "").includes(close)
    ? undefined
    : inner;
}

function isFigures(text: string): boolean {
  return /\p{Nd}/u.test(text) && !/\p{L}/u.test(text);
}
