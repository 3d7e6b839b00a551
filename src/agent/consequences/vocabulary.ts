import { effectClasses, type EffectClass } from "../../core/approval.ts";
import { chinese } from "./languages/chinese.ts";
import { english } from "./languages/english.ts";
import { french, german, portuguese, russian, spanish } from "./languages/european.ts";
import { japanese, korean } from "./languages/japanese-korean.ts";
import type { Language } from "./languages/language.ts";
import { finderOf, phrasesOf, type Finder } from "./phrases.ts";

// All at once: an app's language need not be the phone's.
const languages = [english, chinese, spanish, french, german, portuguese, russian, japanese, korean];

export interface Verb {
  effect: EffectClass;
  /** Counts only as the whole label. */
  alone: boolean;
}

function verbsOf(key: "acts" | "describes"): Finder<Verb> {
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

function listOf(key: Exclude<keyof Language, "acts" | "describes">): Finder<null> {
  return finderOf(
    languages.flatMap((language) => phrasesOf(language[key]).map((phrase) => [phrase, null] as const)),
  );
}

export const find = {
  acts: verbsOf("acts"),
  describes: verbsOf("describes"),
  harmless: listOf("harmless"),
  confirms: listOf("confirms"),
  dismisses: listOf("dismisses"),
  filler: listOf("filler"),
  chatter: listOf("chatter"),
  search: listOf("search"),
  composer: listOf("composer"),
  developerOptions: listOf("developerOptions"),
};
