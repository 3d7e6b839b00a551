/** Scripts that put no space between a word and the next, or its ending. Each character is a token. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const token = new RegExp(String.raw`[${unspaced}]|\p{N}+|(?:(?![${unspaced}])\p{L})+`, "gu");
const unspacedToken = new RegExp(`^[${unspaced}]`, "u");
const invisible = /\p{Default_Ignorable_Code_Point}/gu;

/** The words of a text, without case, accents, full-width forms or invisible characters. */
export function tokensOf(text: string): string[] {
  const folded = text
    .replace(invisible, "")
    .normalize("NFKD")
    .toLowerCase()
    // Only these marks are accents. Kana keep their voicing marks.
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ß", "ss")
    .normalize("NFC");
  return folded.match(token) ?? [];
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
