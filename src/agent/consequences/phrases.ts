import { tokensOf } from "./tokens.ts";

/** Where a phrase stands among a text's tokens; `end` is outside. */
export interface Found<Meaning> {
  meaning: Meaning;
  start: number;
  end: number;
}

export type Finder<Meaning> = (tokens: readonly string[]) => Found<Meaning>[];

/** Finds every occurrence of the phrases, overlapping ones too, as whole tokens. */
export function finderOf<Meaning>(entries: readonly (readonly [string, Meaning])[]): Finder<Meaning> {
  const byFirstToken = new Map<string, { words: string[]; meaning: Meaning }[]>();
  for (const [phrase, meaning] of entries) {
    const words = tokensOf(phrase);
    const [first] = words;
    if (first !== undefined)
      byFirstToken.set(first, [...(byFirstToken.get(first) ?? []), { words, meaning }]);
  }
  return (tokens) =>
    tokens.flatMap((first, start) =>
      (byFirstToken.get(first) ?? [])
        .filter(({ words }) => words.every((word, index) => tokens[start + index] === word))
        .map(({ words, meaning }) => ({ meaning, start, end: start + words.length })),
    );
}

export function phrasesOf(list = ""): string[] {
  return list.split(",").map((phrase) => phrase.trim());
}
