/** Scripts that put no space between a word and the next, or its ending. Each character is a token. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const token = new RegExp(
  String.raw`[${unspaced}]|\p{N}+|\p{sc=Thai}+|(?:(?![${unspaced}\p{sc=Thai}])\p{L}\p{M}*)+`,
  "gu",
);
const unspacedToken = new RegExp(`^[${unspaced}]`, "u");
const invisible = /\p{Default_Ignorable_Code_Point}/gu;
const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/**
 * Marks that writers leave out: accents, Arabic vowels and the Indic dot. The breve, hook, horn and dot below
 * stay, because Vietnamese words differ by them, and so do the voicing marks of kana.
 */
const optionalMarks = /(?![\u0306\u0309\u031b\u0323])[\u0300-\u036f\u064b-\u065f\u0670\u093c\u09bc]|\u0640/g;
/** Letters that keyboards and translators use for one another, and a Thai vowel that NFKD takes apart. */
const variants = new Map(
  Object.entries({
    ß: "ss",
    ı: "i",
    ی: "ي",
    ى: "ي",
    ک: "ك",
    ة: "ه",
    ہ: "ه",
    "\u0901": "\u0902",
    "\u0e4d\u0e32": "\u0e33",
  }),
);
const variant = new RegExp([...variants.keys()].join("|"), "g");

/** The words of a text, without case, accents, full-width forms or invisible characters. */
export function tokensOf(text: string): string[] {
  const folded = text
    .replace(invisible, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(optionalMarks, "")
    .replace(variant, (letter) => variants.get(letter) ?? letter)
    .normalize("NFC");
  const runs = folded.match(token) ?? [];
  return /\p{sc=Thai}/u.test(folded)
    ? runs.flatMap((run) => Array.from(segmenter.segment(run), ({ segment }) => segment))
    : runs;
}

/**
 * Whether Chinese or Japanese characters match only by chance, across two words, as 发布 does in 开发布局. A match
 * at one word boundary is accepted, because the dictionary joins many verbs to what follows.
 */
export function straddlesWords(tokens: readonly string[], start: number, end: number): boolean {
  if (start === 0 || end === tokens.length || !/^[\p{sc=Han}\p{sc=Katakana}]/u.test(tokens[start] ?? ""))
    return false;
  const words = segmenter.segment(tokens.join(""));
  const [from = 0, to = 0] = [start, end].map((count) => tokens.slice(0, count).join("").length);
  const first = words.containing(from)?.index;
  const next = words.containing(to)?.index;
  return first !== from && next !== to && first !== next;
}

/** An invisible character may stand inside a word or between two, so such a text is read both ways. */
export function readingsOf(text: string): string[][] {
  const spaced = text.replace(invisible, " ");
  return spaced === text ? [tokensOf(text)] : [tokensOf(text), tokensOf(spaced)];
}

/** `sendButton` and `SMSSend` with spaces between their words. */
export function splitCamelCase(name: string): string {
  return name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
}

export function isNumber(word: string): boolean {
  return /^\p{N}/u.test(word);
}

/** Roughly, in words: numbers are free, and two characters of an unspaced script make one. */
export function lengthOf(tokens: readonly string[]): number {
  return tokens.reduce((sum, word) => sum + (isNumber(word) ? 0 : unspacedToken.test(word) ? 0.5 : 1), 0);
}
