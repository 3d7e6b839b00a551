import { effectClasses, type EffectClass } from "../../core/records/approval.ts";
import type { Finder, Found } from "./phrases.ts";
import { hasPrice, withoutCurrencies } from "./prices.ts";
import { isNumber, lengthOf, readingsOf, straddlesWords, tokensOf } from "./tokens.ts";
import { find } from "./vocabulary.ts";

type Verb = Found<EffectClass>;

/** Up to this many words, a verb counts wherever it stands. */
export const shortLabel = 5;
/** Up to this many, it counts at the start, or at the end as in German and Japanese. Beyond is prose. */
export const longLabel = 14;

/** Without repeats, in the order of `effectClasses`. */
export function union(...lists: (readonly EffectClass[])[]): EffectClass[] {
  const all = new Set(lists.flat());
  return effectClasses.filter((name) => all.has(name));
}

/** The classes that must never be missed. */
export function isCritical(name: EffectClass): boolean {
  return name === "pay" || name === "delete";
}

export function isQuestion(text: string): boolean {
  return /[?？؟]/.test(text);
}

export function wordsOf(text: string): string[] {
  return tokensOf(withoutCurrencies(text));
}

/** A label that may be a command or a name: a row's title, a link, loose text. */
export function classesOfLabel(text: string): EffectClass[] {
  // A description goes on after its command: "Send. Double tap to activate".
  const [firstClause = ""] = text.trim().split(/[.,:;!]\s|[。，：；！،।]/, 1);
  const pick = (tokens: string[]): Verb[] => {
    const length = lengthOf(tokens);
    if (length > longLabel) return [];
    const verbs = commandsIn(tokens);
    const atAnEnd = verbs.some(
      ({ start, end }) => lengthOf(tokens.slice(0, start)) <= 1 || lengthOf(tokens.slice(end)) <= 1,
    );
    return length <= shortLabel || atAnEnd ? verbs : [];
  };
  return union(classesBy(text, pick), firstClause === text ? [] : classesBy(firstClause, pick));
}

/** A label that is known to be a command, however long. */
export function classesOfCommand(text: string): EffectClass[] {
  return union(classesBy(text, commandsIn), classesOfLabel(text));
}

/** Only a text that is nothing but a command: "Buy now", and not "Buy milk". */
export function classesOfBareCommand(text: string, onTextButton = false): EffectClass[] {
  return classesBy(text, (tokens) => {
    const verbs = onTextButton ? verbsIn(tokens, find.acts) : commandsIn(tokens);
    return isOnly(tokens, [...verbs, ...find.confirms(tokens)]) ? verbs : [];
  });
}

/** Only a verb that is the very first or the very last word, where a command has it. Chinese talk ends so too. */
export function classesAtAnEnd(text: string): EffectClass[] {
  return classesBy(text, (tokens) =>
    commandsIn(tokens).filter(
      ({ start, end }) => start === 0 || (end === tokens.length && !/\p{sc=Han}/u.test(tokens[start] ?? "")),
    ),
  );
}

/** Classifies a description of what will happen, such as a dialog's question. Negation is ignored. */
export function classesOfStatement(text: string, mayBeOver = false): EffectClass[] {
  const asks = isQuestion(text);
  return classesBy(text, (tokens) => [
    ...unambiguous(tokens, verbsIn(tokens, find.acts)),
    ...(asks ? cancellationsIn(tokens) : []),
    ...verbsIn(tokens, find.describes).filter(({ modifier }) => !mayBeOver || modifier !== "~"),
  ]);
}

/** Whether the text says this and no more. */
export function saysOnly(text: string, finder: Finder<null>): boolean {
  const tokens = wordsOf(text);
  const found = finder(tokens);
  return found.length > 0 && isOnly(tokens, found);
}

/** "Cancel", and not "Cancel this", nor a word that agrees in another language. */
export function isDismissal(text: string): boolean {
  return (
    saysOnly(text, find.dismisses) && !saysOnly(text, find.confirms) && classesOfCommand(text).length === 0
  );
}

export function mentions(text: string, finder: Finder<null>): boolean {
  const tokens = wordsOf(text);
  return finder(tokens).some((found) => found.modifier !== "=" || isOnly(tokens, [found]));
}

function classesBy(text: string, pick: (tokens: string[]) => Verb[]): EffectClass[] {
  const classes = readingsOf(withoutCurrencies(text))
    .flatMap(pick)
    .map(({ meaning }) => meaning);
  // "Send $20" and "Subscribe for 4,99 €" cost money, and must not pass as a granted send or like.
  const costs = classes.some((name) => ["send", "like", "install"].includes(name)) && hasPrice(text);
  return union(classes, costs ? ["pay"] : []);
}

function commandsIn(tokens: string[]): Verb[] {
  const acts = unambiguous(tokens, verbsIn(tokens, find.acts));
  const verbs = acts.length > 0 ? acts : cancellationsIn(tokens);
  const negations = verbs.length > 0 ? find.negations(tokens) : [];
  // Only at the label's start: further on, a comma may have stood between, as in "If not, delete it".
  return verbs.filter(({ start }) => !negations.some((found) => found.start === 0 && found.end === start));
}

/** "Cancel" at either end of a few words that name something: a booking, a request, a ride. */
function cancellationsIn(tokens: string[]): Verb[] {
  const found = find.cancels(tokens).filter(({ start, end }) => start === 0 || end === tokens.length);
  if (found.length === 0 || lengthOf(tokens) > shortLabel || find.harmless(tokens).length > 0) return [];
  return isOnly(tokens, [...found, ...find.dismisses(tokens), ...find.confirms(tokens)])
    ? []
    : found.map((span) => ({ ...span, meaning: "delete" }));
}

function unambiguous(tokens: string[], verbs: Verb[]): Verb[] {
  const plain = verbs.filter(({ modifier }) => modifier !== "!");
  if (!plain.some(({ modifier }) => modifier === "=")) return plain;
  return isOnly(tokens, [...plain, ...find.confirms(tokens), ...find.nameless(tokens)])
    ? plain
    : plain.filter(({ modifier }) => modifier !== "=");
}

/** Skips a verb that is part of a harmless phrase, or of a longer verb of another class. */
function verbsIn(tokens: string[], finder: Finder<EffectClass>): Verb[] {
  const verbs = finder(tokens);
  if (verbs.length === 0) return verbs;
  const harmless = find.harmless(tokens);
  // 解除安裝 uninstalls and does not install; 支付密码 is a password and no payment.
  const longer = verbs.filter(({ meaning }) => meaning === "settings" || meaning === "security");
  return verbs.filter((verb) => {
    const covers = ({ start, end }: Found<unknown>): boolean =>
      start <= verb.start && verb.end <= end && end - start > verb.end - verb.start;
    if (harmless.some(covers) || straddlesWords(tokens, verb.start, verb.end)) return false;
    return !["install", "pay"].includes(verb.meaning) || !longer.some(covers);
  });
}

function isOnly(tokens: string[], found: Found<unknown>[]): boolean {
  const spans = [...found, ...find.filler(tokens)];
  return tokens.every(
    (word, index) => isNumber(word) || spans.some(({ start, end }) => start <= index && index < end),
  );
}
