import { effectClasses, type EffectClass } from "../../core/records/approval.ts";
import { splitCamelCase, tokensOf } from "./tokens.ts";
import { classesOfStatement, union } from "./words.ts";

/**
 * Classifies a model's declared effect: class names, or free text in any known language. Negation is ignored.
 */
export function classifyWords(text: string): EffectClass[] {
  const words = tokensOf(text).filter((word) => word !== "and" && word !== "or");
  // "settings" alone names the class, while "open Settings" only names the app.
  const named = effectClasses.filter((name) => words.includes(name));
  const isList = words.every((word) => named.some((name) => name === word));
  const phrase = words.join(" ");
  return union(
    isList ? named : [],
    /\b(?:important|chang(?:e|es|ing))(?: \S+){0,2} settings?\b|\bsettings? change/.test(phrase)
      ? ["settings"]
      : [],
    classesOfStatement(text),
    classesOfStatement(splitCamelCase(text)),
  );
}
