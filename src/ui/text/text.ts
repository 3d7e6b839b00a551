import type { TaplineError } from "../../core/errors.ts";
import { faults } from "../../core/faults.ts";
import { notes, type Note } from "../../core/notes.ts";
import { fill, type ParamsOf } from "../../core/template.ts";
import { english } from "./english.ts";

export type TextKey = keyof typeof english;

type Translate<Catalogue extends Record<string, string>> = <Key extends keyof Catalogue>(
  key: Key,
  ...params: ParamsOf<Catalogue[Key]>
) => string;

/** A page that loads on demand brings its own part of the catalogue. */
export function translator<const Catalogue extends Record<string, string>>(
  catalogue: Catalogue,
): Translate<Catalogue> {
  return (key, ...[params]) => fill(catalogue[key] ?? "", params);
}

export const t = translator(english);

// A stored record may carry a key from another version. It then keeps the English it was stored with.

export function errorText({ messageKey, params, message }: TaplineError): string {
  return Object.hasOwn(faults, messageKey) ? fill(faults[messageKey][1], params) : message;
}

export function noteText({ messageKey, params, message }: Note): string {
  return Object.hasOwn(notes, messageKey) ? fill(notes[messageKey], params) : message;
}
