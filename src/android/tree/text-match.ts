/** A character that continues a word. Chinese, Japanese and Thai put no space between words. */
const wordCharacter = /[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\p{N}/u;
const word = new RegExp(`(?:${wordCharacter.source})+|\\S`, "gu");

/** The words of a text, and each other character by itself. A text that holds another as whole words has all of these. */
export function splitWords(text: string): string[] {
  return text.match(word) ?? [];
}

/** Removes the differences that nobody sees or types: case, spacing, and the many dashes and quotes. */
export function foldText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** The first text that is more than an avatar's letter. */
export function titleOf(texts: readonly string[]): string | undefined {
  return texts.find((text) => !/^\p{Lu}$/u.test(text)) ?? texts[0];
}

/** Whether the folded text holds the folded part as whole words, so that "Row 2" is not found in "Row 20". */
export function holdsWords(text: string, part: string): boolean {
  if (part === "") return false;
  const joins = (left = "", right = ""): boolean => wordCharacter.test(left) && wordCharacter.test(right);
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + 1)) {
    const end = at + part.length;
    // "12" is not in "12.50" or "3,012".
    const isInNumber =
      /^\d[.,]\d/.test(text.slice(Math.max(0, at - 2), at + 1)) ||
      /^\d[.,]\d/.test(text.slice(end - 1, end + 2));
    if (!isInNumber && !joins(text[at - 1], part[0]) && !joins(part.at(-1), text[end])) return true;
  }
  return false;
}
