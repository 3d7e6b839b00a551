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
/** Words that describe a thing, as in "my last photo", or add a place, a time or a condition to the errand. */
const describingWords =
  "a an the my his her our their this that these those it them all each every everyone everybody and or but not except if unless when in on at from with via using by before after today tonight tomorrow later again";
const describing = new RegExp(
  String.raw`\b(?:${describingWords.replaceAll(" ", "|")})\b|[的每和或那这最用在说]|所有|全部|如果|除了|通过|[今明]天`,
  "gi",
);
const units = /\p{Sc}(?=\s?\d)|(?<=\d\s?)[\p{Sc}%元块]/gu;
/** What follows is to be taken word for word. */
const dictation = /(?:\bsays|\bsaying|说|[:：])[\s,，]*$/i;

/**
 * Reads the value that stands where a flow's task had `former`. Undefined when the words are more likely a part of
 * the task than a value. `before` is the task up to there. `isLast`: no words of the task follow.
 */
export function readValue(
  before: string,
  around: string,
  former: string,
  isLast: boolean,
): string | undefined {
  const typed = around.replace(/^[\s:：,，]+/, "");
  const quoted = unquote(typed.trimEnd().replace(/[\s.。,，:：!！?？]{1,5}$/, ""));
  if (quoted !== undefined) return quoted;
  const value = typed
    .trimEnd()
    .replace(isLast ? /(?<![.。])[.。]$/ : /[,，:：]$/, "")
    .trimEnd();
  const isNew = (pattern: RegExp): boolean => pattern.test(value) && !pattern.test(former);
  if (isNew(quoteMarks) || isNew(furtherErrand) || (!isLast && isNew(negation))) return undefined;
  const hasMore = (pattern: RegExp): boolean => {
    const had = new Set(former.toLowerCase().match(pattern));
    return (value.toLowerCase().match(pattern) ?? []).some((word) => !had.has(word));
  };
  const isDictated = dictation.test(before + around.slice(0, around.length - typed.length));
  if (!isDictated && (hasMore(describing) || hasMore(units))) return undefined;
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
