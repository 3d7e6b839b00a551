import { fill, type Params } from "../../core/messages/template.ts";
import type { Catalogue } from "./language.ts";

/** Parameters that hold another message's English, rather than a name or a number. */
const quotingParams = new Set(["reason", "last", "cause"]);
/** These never hold a space, which keeps a model's “Stopped the timer.” apart from “Stopped {package}.”. */
const singleWordParams = new Set(["package", "expected", "count"]);
const maxDepth = 4;

export interface Restater {
  /** Undefined for a key that this version does not know. */
  message: (key: string, params: Params) => string | undefined;
  /** Text that is none of the messages comes back as it is. */
  stored: (english: string) => string;
}

/**
 * Summaries and quoted reasons are stored as English with no key, since models and scripts read them.
 * Their key is found again from the English template that they fit.
 */
export function restater(english: Catalogue, translated: Catalogue): Restater {
  const templates = Object.entries(english).map(([key, text]) => ({ key, parts: text.split(/\{(\w+)\}/) }));

  function message(key: string, params: Params, depth: number): string | undefined {
    const template = Object.hasOwn(translated, key) ? translated[key] : undefined;
    if (template === undefined) return undefined;
    const values = Object.entries(params).map(([name, value]) => [
      name,
      quotingParams.has(name) && depth < maxDepth ? stored(String(value), depth + 1) : value,
    ]);
    return fill(template, Object.fromEntries(values) as Params);
  }

  function stored(text: string, depth: number): string {
    for (const { key, parts } of templates) {
      const params = paramsIn(text, parts);
      if (params) return message(key, params, depth) ?? text;
    }
    return text;
  }

  return { message: (key, params) => message(key, params, 0), stored: (text) => stored(text, 0) };
}

/** `parts` alternates between a template's fixed text and its placeholders' names. Nothing backtracks. */
function paramsIn(text: string, parts: readonly string[]): Params | null {
  const [opening = ""] = parts;
  if (!text.startsWith(opening)) return null;
  const params: Record<string, string> = {};
  let position = opening.length;
  for (let index = 1; index < parts.length; index += 2) {
    const [name = "", fixed = ""] = parts.slice(index);
    const end = index + 2 === parts.length ? text.length - fixed.length : text.indexOf(fixed, position);
    if (end < position || !text.startsWith(fixed, end)) return null;
    const value = text.slice(position, end);
    if (singleWordParams.has(name) && /\s/.test(value)) return null;
    params[name] = value;
    position = end + fixed.length;
  }
  return position === text.length ? params : null;
}
