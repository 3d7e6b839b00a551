import type { Finding } from "../../core/doctor.ts";
import { fill, type Message, type ParamsOf } from "../../core/messages/template.ts";
import { english } from "./english.ts";
import { translation } from "./language.ts";

type English = typeof english;

/** Call this while rendering, not at module load, so that the text follows the language. */
export function t<Key extends keyof English>(key: Key, ...[params]: ParamsOf<English[Key]>): string {
  return fill(translation.value?.page[key] ?? english[key], params);
}

/** A message carries its English, which is also shown for a key from another version. */
export function messageText({ message, messageKey, params, quotes = {} }: Message): string {
  const templates = translation.value?.messages ?? {};
  const template = Object.hasOwn(templates, messageKey) ? templates[messageKey] : undefined;
  if (template === undefined) return message;
  const translated = { ...params };
  for (const [name, quoted] of Object.entries(quotes))
    if (quoted.message === params[name]) translated[name] = messageText(quoted);
  return fill(template, translated);
}

interface Summarized {
  summary: string;
  summaryNote?: Message;
  error?: Message | null;
}

/** Translates a summary that Tapline wrote. A summary by a model or a person has no key, and is shown as it is. */
export function summaryText({ summary, summaryNote, error }: Summarized): string {
  const source = summaryNote ?? error;
  return source?.message === summary ? messageText(source) : summary;
}

export function findingText({ messageKey, params, message, cause }: Finding): string {
  const template = translation.value?.findings[messageKey];
  return template ? fill(template, cause ? { reason: messageText(cause) } : params) : message;
}
