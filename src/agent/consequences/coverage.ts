import type { Control } from "./control.ts";
import { languages } from "./languages/all.ts";
import { phrasesOf } from "./phrases.ts";
import { linesOf, within, type View } from "./views.ts";

/** Enough of a screen to tell its language. */
const sampledViews = 60;

const tags = new Set(languages.flatMap((language) => phrasesOf(language.tags)));

const scripts =
  "Latin Cyrillic Arabic Devanagari Bengali Tamil Telugu Thai Han Hiragana Katakana Hangul Common"
    .split(" ")
    .map((name) => String.raw`\p{scx=${name}}`)
    .join("");

/**
 * Words that most screens have ("and", "your", "back", "settings"), in languages whose letters may not give them
 * away: the Nordic ones, Baltic, Hungarian, Czech, South Slavic, Romanian, Catalan, Afrikaans, Uzbek and Somali.
 */
const otherWords =
  `och att inte ditt avbryt tillbaka inställningar ikke tilbake tilbage annuller innstillinger
  indstillinger vælg takaisin peruuta asetukset valitse sinun tagasi tühista seaded atgal nustatymai atcelt
  vissza mégse beállítások és vagy nebo alebo nastavení nastavenia natrag nazad odustani postavke nastavitve
  nazaj vaš pentru înapoi setari enrere configuració amb els teva kanselleer instellings jou orqaga uchun
  sozlamalar bekor iyo dib отказ моля това няма вашата вашият откажи поставки`
    .split(/\s+/)
    .join("|");

const otherLetters = [
  // Letters that no covered language has: Nordic, Czech, Romanian, Hungarian, Azeri, Hausa and so on.
  String.raw`(?![a-zàáâãäçèéêëìíîïñòóôõöùúûüýÿßœăąćđęğĩıłńśşũźżơư\u1ea0-\u1ef9])\p{sc=Latin}`,
  // Serbian, Kazakh and their neighbours. Only Bulgarian puts the hard sign before a consonant.
  String.raw`(?![а-яёіїєґ])\p{sc=Cyrillic}|ъ[бвгджзклмнпрстфхцчшщ]`,
  // Covered letters where no covered language puts them: Romanian, Finnish and Estonian, Albanian.
  String.raw`ă(?![cmnpt])|ää|öö|üü|\p{L}{2}ä(?!\p{L})|[^\P{L}iuo]ë(?!\p{L})`,
  String.raw`(?<![\p{L}\p{M}])(?:${otherWords})(?![\p{L}\p{M}])`,
].join("|");
const otherLetter = new RegExp(otherLetters, "u");

const otherLanguage = new RegExp(
  [
    // One letter alone is a symbol, such as π, or part of a smiley.
    String.raw`(?:(?![${scripts}])\p{L}\p{M}*){2}`,
    otherLetters,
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
  const text = plain(words.join(" "));
  if (!/\p{L}/u.test(text)) return true;
  const [language = ""] = locale?.toLowerCase().split(/[-_]/) ?? [];
  return (language === "" || tags.has(language)) && !otherLanguage.test(text);
}

/**
 * Most words of Romanian or Czech have no letter that gives them away. So where many of a window's lines have
 * one, the app speaks that language, and they count among the words of its every control.
 */
export function withLanguageOf(window: View, control: Control): Control {
  if (!control.words.some((text) => /\p{L}/u.test(text))) return control;
  const lines = within(window)
    .filter(({ node }) => node.text !== "" || node.description !== "")
    .slice(0, sampledViews)
    .flatMap(linesOf)
    .map(({ text }) => text.slice(0, 200));
  const telling = [...new Set(lines)].filter((text) => otherLetter.test(plain(text)));
  const isForeign = telling.length >= Math.max(3, lines.length / 5);
  return isForeign ? { ...control, words: [...control.words, ...telling] } : control;
}

function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}
