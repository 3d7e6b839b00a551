import { effectClasses, type EffectClass } from "../../core/approval.ts";
import type { Finder, Found } from "./phrases.ts";
import { isNumber, lengthOf, readingsOf, tokensOf } from "./tokens.ts";
import { find, type Verb } from "./vocabulary.ts";

/** Up to this many words, a verb counts wherever it stands. */
const shortLabel = 5;
/** Up to this many, it counts at the start, or at the end as in German and Japanese. Beyond is prose. */
const longLabel = 14;
/** Bounds the work on a text of any size. */
const maxCharacters = 2000;

const price = /\p{Sc}\s?\d|\d\s?(?:\p{Sc}|元|円|원|руб|(?:usd|eur|gbp)\b)|\b(?:usd|eur|gbp|rs\.?)\s?\d/iu;

/** Without repeats, in the order of `effectClasses`. */
export function union(...lists: (readonly EffectClass[])[]): EffectClass[] {
  const all = new Set(lists.flat());
  return effectClasses.filter((name) => all.has(name));
}

/** A label that may be a command or a name: a row's title, a link, loose text. */
export function classesOfLabel(text: string): EffectClass[] {
  // A description goes on after its command: "Send. Double tap to activate".
  const [firstClause = ""] = text.trim().split(/[.,:;!]\s|[。，：；！]/, 1);
  const pick = (tokens: string[]): Found<Verb>[] => {
    const length = lengthOf(tokens);
    if (length > longLabel) return [];
    const verbs = commandsIn(tokens);
    const atAnEnd = verbs.some(
      ({ start, end }) => lengthOf(tokens.slice(0, start)) <= 1 || lengthOf(tokens.slice(end)) <= 1,
    );
    return length <= shortLabel || atAnEnd ? verbs : [];
  };
  return union(classesBy(text, pick), classesBy(firstClause, pick));
}

/** A label that is known to be a command, however long. */
export function classesOfCommand(text: string): EffectClass[] {
  return union(classesBy(text, commandsIn), classesOfLabel(text));
}

/** Only a text that is nothing but a command: "Buy now", and not "Buy milk". */
export function classesOfBareCommand(text: string): EffectClass[] {
  return classesBy(text, (tokens) => {
    const verbs = commandsIn(tokens);
    return isOnly(tokens, [...verbs, ...find.confirms(tokens)]) ? verbs : [];
  });
}

/** Text that tells what will happen: a dialog's question, or a declared effect. */
export function classesOfStatement(text: string): EffectClass[] {
  return classesBy(text, (tokens) => [...commandsIn(tokens), ...unmasked(tokens, find.describes(tokens))]);
}

export function hasPrice(text: string): boolean {
  return price.test(text.slice(0, maxCharacters).normalize("NFKC"));
}

/** Whether the text says this and no more. */
export function saysOnly(text: string, finder: Finder<null>): boolean {
  const tokens = tokensOf(text.slice(0, maxCharacters));
  const found = finder(tokens);
  return found.length > 0 && isOnly(tokens, found);
}

export function mentions(text: string, finder: Finder<null>): boolean {
  return finder(tokensOf(text.slice(0, maxCharacters))).length > 0;
}

function classesBy(text: string, pick: (tokens: string[]) => Found<Verb>[]): EffectClass[] {
  const classes = readingsOf(text.slice(0, maxCharacters))
    .flatMap(pick)
    .map(({ meaning }) => meaning.effect);
  // "Send $20" and "Subscribe for 4,99 €" cost money, and must not pass as a granted send or like.
  const costs = classes.some((name) => ["send", "like", "install"].includes(name)) && hasPrice(text);
  return union(classes, costs ? ["pay"] : []);
}

function commandsIn(tokens: string[]): Found<Verb>[] {
  const verbs = unmasked(tokens, find.acts(tokens));
  if (!verbs.some(({ meaning }) => meaning.alone)) return verbs;
  const bare = isOnly(tokens, [...verbs, ...find.confirms(tokens)]);
  return verbs.filter(({ meaning }) => bare || !meaning.alone);
}

/** Drops a verb that lies within a harmless phrase, or within a longer verb of settings or security. */
function unmasked(tokens: string[], verbs: Found<Verb>[]): Found<Verb>[] {
  const harmless = find.harmless(tokens);
  // 解除安裝 uninstalls and does not install; 支付密码 is a password and no payment.
  const longer = verbs.filter(({ meaning }) => ["settings", "security"].includes(meaning.effect));
  return verbs.filter((verb) => {
    const covers = ({ start, end }: Found<unknown>): boolean => start <= verb.start && verb.end <= end;
    if (harmless.some(covers)) return false;
    return !["install", "pay"].includes(verb.meaning.effect) || !longer.some(covers);
  });
}

function isOnly(tokens: string[], found: Found<unknown>[]): boolean {
  const spans = [...found, ...find.filler(tokens)];
  return tokens.every(
    (word, index) => isNumber(word) || spans.some(({ start, end }) => start <= index && index < end),
  );
}
