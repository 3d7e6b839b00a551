import { computed } from "@preact/signals";
import { fill, type Params, type ParamsOf } from "../../core/messages/template.ts";
import { english } from "./english.ts";
import { translations, type Catalogue } from "./language.ts";

export type TextKey = keyof typeof english;

export interface Translate<English extends Catalogue> {
  <Key extends keyof English & string>(key: Key, ...params: ParamsOf<English[Key]>): string;
  readonly english: English;
}

/**
 * A page that loads on demand brings its own English. Its translation is the one with the same keys.
 * Call the result while rendering, never at module load, so that the text follows the language.
 */
export function translator<const English extends Catalogue>(english: English): Translate<English> {
  const keys = Object.keys(english);
  const shown = computed<Catalogue>(
    () =>
      translations.value?.pages.find(
        (page) => Object.keys(page).length === keys.length && keys.every((key) => key in page),
      ) ?? english,
  );
  return Object.assign((key: string, params?: Params) => fill(shown.value[key] ?? "", params), { english });
}

export const t = translator(english);

interface Message {
  message: string;
  messageKey: string;
  params: Params;
}

/** A fault or a note carries its English, which also serves for a key from another version. */
function messageText({ messageKey, params, message }: Message): string {
  return translations.value?.engine.message(messageKey, params) ?? message;
}

export { messageText as errorText, messageText as noteText };

/** A stored summary: translated if Tapline wrote it, and left alone if a model or a person did. */
export function storedText(english: string): string {
  return translations.value?.engine.stored(english) ?? english;
}
