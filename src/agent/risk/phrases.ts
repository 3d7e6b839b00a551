import { tokensOf } from "./tokens.ts";

/** A phrase's position among a text's tokens. `end` is exclusive. */
export interface Found<Meaning> {
  meaning: Meaning;
  /** The character before the phrase in its list, which `Language` explains. Empty for most. */
  modifier: string;
  start: number;
  end: number;
}

export type Finder<Meaning> = (tokens: readonly string[]) => Found<Meaning>[];

interface Entry<Meaning> {
  words: string[];
  meaning: Meaning;
  modifier: string;
  takesEnding: boolean;
}

/** Short enough that a stem and its longer forms share it. */
const keyOf = (word: string): string => word.slice(0, 3);

/** Finds every occurrence of the lists' phrases, overlapping ones too, as whole tokens. */
export function finderOf<Meaning>(lists: readonly (readonly [string, Meaning])[]): Finder<Meaning> {
  // Built on first use, which keeps thousands of phrases out of the engine's start.
  let index: Map<string, Entry<Meaning>[]> | undefined;
  return (tokens) => {
    index ??= indexOf(lists);
    const found: Found<Meaning>[] = [];
    for (const [start, first] of tokens.entries())
      for (const { words, meaning, modifier, takesEnding } of index.get(keyOf(first)) ?? []) {
        const matches = words.every((word, at) =>
          takesEnding && at === words.length - 1
            ? tokens[start + at]?.startsWith(word)
            : tokens[start + at] === word,
        );
        if (matches && (modifier !== "^" || tokens.slice(0, start).every((word) => /^\p{N}/u.test(word))))
          found.push({ meaning, modifier, start, end: start + words.length });
      }
    return found;
  };
}

function indexOf<Meaning>(lists: readonly (readonly [string, Meaning])[]): Map<string, Entry<Meaning>[]> {
  const index = new Map<string, Entry<Meaning>[]>();
  for (const [list, meaning] of lists)
    for (const phrase of phrasesOf(list)) {
      const words = tokensOf(phrase);
      const key = keyOf(words[0] ?? "");
      const entries = index.get(key) ?? [];
      entries.push({
        words,
        meaning,
        modifier: /^[=!^~]/.exec(phrase)?.[0] ?? "",
        takesEnding: phrase.endsWith("*"),
      });
      index.set(key, entries);
    }
  return index;
}

export function phrasesOf(list: string): string[] {
  return list
    .split(",")
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}
