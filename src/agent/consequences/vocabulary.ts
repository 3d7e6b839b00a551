import { effectClasses, type EffectClass } from "../../core/approval.ts";
import { languages } from "./languages/all.ts";
import type { Language } from "./languages/language.ts";
import { finderOf, type Finder } from "./phrases.ts";

function verbsOf(key: "acts" | "describes"): Finder<EffectClass> {
  return finderOf(
    languages.flatMap((language) =>
      effectClasses.map((effect) => [language[key][effect] ?? "", effect] as const),
    ),
  );
}

function listOf(key: Exclude<keyof Language, "acts" | "describes">): Finder<null> {
  return finderOf(languages.map((language) => [language[key] ?? "", null] as const));
}

export const find = {
  acts: verbsOf("acts"),
  describes: verbsOf("describes"),
  harmless: listOf("harmless"),
  negations: listOf("negations"),
  confirms: listOf("confirms"),
  dismisses: listOf("dismisses"),
  cancels: listOf("cancels"),
  clears: listOf("clears"),
  filler: listOf("filler"),
  chatter: listOf("chatter"),
  nameless: listOf("nameless"),
  browsing: listOf("browsing"),
  search: listOf("search"),
  composer: listOf("composer"),
  valuables: listOf("valuables"),
  navigation: listOf("navigation"),
  password: listOf("password"),
  aboutPassword: listOf("aboutPassword"),
  secretCode: listOf("secretCode"),
  recipient: listOf("recipient"),
  total: listOf("total"),
  developerOptions: listOf("developerOptions"),
};
