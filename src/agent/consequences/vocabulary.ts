import { effectClasses, type EffectClass } from "../../core/approval.ts";
import { loaded } from "../../core/loaded.ts";
import { english } from "./languages/english.ts";
import { french, german, portuguese, spanish } from "./languages/european.ts";
import type { Language } from "./languages/language.ts";
import { finderOf, phrasesOf, type Finder } from "./phrases.ts";

// All at once: an app's language need not be the phone's.
const inLatinScript = [english, spanish, french, german, portuguese];

export interface Verb {
  effect: EffectClass;
  /** Counts only as the whole label. */
  alone: boolean;
}

function verbsOf(languages: Language[], key: "acts" | "describes"): Finder<Verb> {
  return finderOf(
    languages.flatMap((language) =>
      effectClasses.flatMap((effect) =>
        phrasesOf(language[key][effect]).map(
          (phrase) => [phrase, { effect, alone: phrase.startsWith("=") }] as const,
        ),
      ),
    ),
  );
}

function listOf(languages: Language[], key: Exclude<keyof Language, "acts" | "describes">): Finder<null> {
  return finderOf(
    languages.flatMap((language) => phrasesOf(language[key]).map((phrase) => [phrase, null] as const)),
  );
}

function findersOf(languages: Language[]) {
  return {
    acts: verbsOf(languages, "acts"),
    describes: verbsOf(languages, "describes"),
    harmless: listOf(languages, "harmless"),
    confirms: listOf(languages, "confirms"),
    dismisses: listOf(languages, "dismisses"),
    filler: listOf(languages, "filler"),
    chatter: listOf(languages, "chatter"),
    search: listOf(languages, "search"),
    composer: listOf(languages, "composer"),
    developerOptions: listOf(languages, "developerOptions"),
  };
}

/** Await `learnScriptsOf` a text before looking in it. */
export const find = findersOf(inLatinScript);
let knowsEveryScript = false;

export function hasOtherScript(text: string): boolean {
  return /(?!\p{sc=Latin})\p{L}/u.test(text.normalize("NFKD"));
}

/** Adds the languages in other scripts, once a text could hold their words. If that fails, it throws. */
export async function learnScriptsOf(text: string): Promise<void> {
  if (knowsEveryScript || !hasOtherScript(text)) return;
  const { inOtherScripts } = await loaded(import("./languages/other-scripts.ts"));
  Object.assign(find, findersOf([...inLatinScript, ...inOtherScripts]));
  knowsEveryScript = true;
}
