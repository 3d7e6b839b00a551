import type { Control } from "./control.ts";
import { languages } from "./languages/all.ts";
import { phrasesOf } from "./phrases.ts";

const tags = new Set(languages.flatMap((language) => phrasesOf(language.tags)));

const scripts =
  "Latin Cyrillic Arabic Devanagari Bengali Tamil Telugu Thai Han Hiragana Katakana Hangul Common"
    .split(" ")
    .map((name) => String.raw`\p{scx=${name}}`)
    .join("");

const otherLanguage = new RegExp(
  [
    // One letter alone is a symbol, such as π, or part of a smiley.
    String.raw`(?:(?![${scripts}])\p{L}\p{M}*){2}`,
    // Letters that no covered language has: Nordic, Czech, Romanian, Hungarian, Azeri, Hausa and so on.
    String.raw`(?![a-zàáâãäçèéêëìíîïñòóôõöùúûüýÿßœăąćđęğĩıłńśşũźżơư\u1ea0-\u1ef9])\p{sc=Latin}`,
    // Serbian, Kazakh and their neighbours. Only Bulgarian puts the hard sign before a consonant.
    String.raw`(?![а-яёіїєґ])\p{sc=Cyrillic}|ъ[бвгджзклмнпрстфхцчшщ]`,
    // Pashto, Kurdish, Sindhi and Uyghur; Assamese; the Nepali imperative.
    "[ټځڅډړږښګڼۍېڕڵێۆەڪڄٻڀٺٽٿڏڊڌڳڻۇۈۋڭ]|[ৰৱ]|होस्",
    // A look-alike letter of another script within a word.
    String.raw`[a-z][\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}][a-z]{2}`,
  ].join("|"),
  "u",
);

/**
 * Whether the lists would have recognised its words, had they named a consequence. `locale` is the phone's, such
 * as "sv-SE", or null if unknown. Digits and symbols mean the same everywhere.
 */
export function isUnderstood({ words }: Control, locale: string | null): boolean {
  const text = words.join(" ").normalize("NFKC").toLowerCase();
  if (!/\p{L}/u.test(text)) return true;
  const [language = ""] = locale?.toLowerCase().split(/[-_]/) ?? [];
  return (language === "" || tags.has(language)) && !otherLanguage.test(text);
}
