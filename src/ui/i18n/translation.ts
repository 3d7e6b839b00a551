import type { ErrorKey } from "../../core/messages/error-messages.ts";
import type { NoteKey } from "../../core/messages/notes.ts";
import type { Placeholders } from "../../core/messages/template.ts";

export type Catalogue = Readonly<Record<string, string>>;

/** English for a person, in place of that of some of the engine's messages. */
export type Wording = Partial<Record<ErrorKey | NoteKey, string>>;

export interface Translation {
  page: Catalogue;
  /** The engine's errors and notes. */
  messages: Catalogue;
  /** The doctor's findings stay apart, because some share a key with an error. */
  findings: Catalogue;
}

/** A catalogue, or a table whose entries end in their English. */
type EnglishOf<Source> = {
  [Key in keyof Source]: Source[Key] extends readonly [...unknown[], infer Text] ? Text : Source[Key];
};

type Checked<English, Text> = {
  [Key in keyof Text]: Key extends keyof English
    ? Placeholders<Text[Key] & string> extends Placeholders<English[Key] & string>
      ? Text[Key]
      : "This has a placeholder that the English lacks"
    : "The English has no such key";
};

/** Makes the compiler check a translation's keys and placeholders against its English. */
export function translationOf<Source>() {
  return <const Text extends Record<keyof EnglishOf<Source>, string>>(
    text: Text & Checked<EnglishOf<Source>, Text>,
  ): Text & Catalogue => text;
}
