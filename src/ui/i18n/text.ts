import type { Finding } from "../../core/doctor.ts";
import { fill, type Params, type ParamsOf } from "../../core/messages/template.ts";
import { english } from "./english.ts";
import { translation } from "./language.ts";

type English = typeof english;

/** Call this while rendering, not at module load, so that the text follows the language. */
export function t<Key extends keyof English>(key: Key, ...[params]: ParamsOf<English[Key]>): string {
  return fill(translation.value?.page[key] ?? english[key], params);
}

interface Message {
  message: string;
  messageKey: string;
  params: Params;
}

/** A fault or a note carries its English, which also serves for a key from another version. */
function messageText({ messageKey, params, message }: Message): string {
  return translation.value?.engine.message(messageKey, params) ?? message;
}

export { messageText as errorText, messageText as noteText };

/** A stored summary: translated if Tapline wrote it, and left alone if a model or a person did. */
export function storedText(english: string): string {
  return translation.value?.engine.stored(english) ?? english;
}

export function findingText({ messageKey, params, message, cause }: Finding): string {
  const template = translation.value?.findings[messageKey];
  return template ? fill(template, cause ? { reason: messageText(cause) } : params) : message;
}
