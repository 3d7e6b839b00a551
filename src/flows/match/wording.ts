/** A text without what does not change its meaning: letter case, width, spaces and most punctuation. */
export interface Wording {
  text: string;
  letters: string;
  /** For each code unit of `letters`: where its character starts and ends in `text`. */
  starts: number[];
  ends: number[];
}

/** Punctuation counts where it tells numbers apart, as in "1.5" and "15", or "-5" and "5". */
const significant = /[^\s\p{P}]|[%#@&％＃＠＆]|(?<=\d)[\s\p{P}](?=\d)|(?<![\p{L}\d])[-.](?=\d)/gu;

/** These scripts put no spaces between their words. */
const spacedLetter = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}]`;
const insideWord = new RegExp(`(?<=${spacedLetter})${spacedLetter}`, "uy");

export function wordingOf(typed: string): Wording {
  const wording: Wording = { text: typed.normalize(), letters: "", starts: [], ends: [] };
  for (const { 0: character, index } of wording.text.matchAll(significant)) {
    const folded = character.normalize("NFKC").toLowerCase();
    wording.letters += folded;
    wording.starts.push(...Array<number>(folded.length).fill(index));
    wording.ends.push(...Array<number>(folded.length).fill(index + character.length));
  }
  return wording;
}

/** Whether the text can be cut before this letter without splitting a word or a number. */
export function isBoundary({ text, letters, starts, ends }: Wording, at: number): boolean {
  const start = starts[at];
  if (at === 0 || start === undefined || start > (ends[at - 1] ?? 0)) return true;
  const isInNumber = /^\d[.:,]\d/.test(letters.slice(at - 1)) || /\d[.:,]\d$/.test(letters.slice(0, at + 1));
  insideWord.lastIndex = start;
  return !isInNumber && !insideWord.test(text);
}

/** All that was typed round the letters from `from` up to `to`, as far as the letters on either side. */
export function typedAround({ text, starts, ends }: Wording, from: number, to: number): string {
  return text.slice(ends[from - 1] ?? 0, starts[to] ?? text.length);
}
