import type { Placeholders } from "../../core/messages/template.ts";
import type { Catalogue } from "./language.ts";
import type { Translate } from "./text.ts";

/** A catalogue, the translator made from one, or a table whose entries end in their English. */
type EnglishOf<Source> =
  Source extends Translate<infer English>
    ? English
    : { [Key in keyof Source]: Source[Key] extends readonly [...unknown[], infer Text] ? Text : Source[Key] };

type Checked<English, Text> = {
  [Key in keyof Text]: Key extends keyof English
    ? Placeholders<Text[Key] & string> extends Placeholders<English[Key] & string>
      ? Text[Key]
      : "This has a placeholder that the English lacks"
    : "The English has no such key";
};

/**
 * Holds a translation to its English: `translationOf<typeof englishFlows>()({ … })`.
 * Only the type of the English is needed, so a translation never loads it.
 */
export function translationOf<Source>() {
  return <const Text extends Record<keyof EnglishOf<Source>, string>>(
    text: Text & Checked<EnglishOf<Source>, Text>,
  ): Text & Catalogue => text;
}
