import type { Finding } from "../../core/doctor.ts";
import { fill, type Message, type ParamsOf } from "../../core/messages/template.ts";
import { english } from "./english.ts";
import { translation } from "./language.ts";
import { wording } from "./wording.ts";

type English = typeof english;

/** Call this while rendering, not at module load, so that the text follows the language. */
export function t<Key extends keyof English>(key: Key, ...[params]: ParamsOf<English[Key]>): string {
  return fill(translation.value?.page[key] ?? english[key], params);
}

/** A message as a person reads it. Its own English is shown where the page has no other, as for a key from another version. */
export function messageText({ message, messageKey, params, quotes = {} }: Message): string {
  const templates = (translation.value ?? wording).messages;
  const template = Object.hasOwn(templates, messageKey) ? templates[messageKey] : undefined;
  const quoted = Object.entries(quotes).filter(([name, quote]) => quote.message === params[name]);
  if (template === undefined) return quoted.reduce((text, [, quote]) => rewordQuote(text, quote), message);
  const reworded = Object.fromEntries(quoted.map(([name, quote]) => [name, messageText(quote)]));
  return fill(template, { ...params, ...reworded });
}

function rewordQuote(text: string, quote: Message): string {
  return text.replace(quote.message, () => messageText(quote));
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
  const template = (translation.value ?? wording).findings[messageKey];
  if (template) return fill(template, cause ? { reason: messageText(cause) } : params);
  return cause ? rewordQuote(message, cause) : message;
}
