import type { TaplineError } from "../../core/errors.ts";
import { faults } from "../../core/faults.ts";
import { notes, type Note } from "../../core/notes.ts";
import { fill, type ParamsOf } from "../../core/template.ts";
import { english } from "./english.ts";

export type TextKey = keyof typeof english;

export function t<Key extends TextKey>(key: Key, ...[params]: ParamsOf<(typeof english)[Key]>): string {
  return fill(english[key], params);
}

// A stored record may carry a key from another version. It then keeps the English it was stored with.

export function errorText({ messageKey, params, message }: TaplineError): string {
  return Object.hasOwn(faults, messageKey) ? fill(faults[messageKey][1], params) : message;
}

export function noteText({ messageKey, params, message }: Note): string {
  return Object.hasOwn(notes, messageKey) ? fill(notes[messageKey], params) : message;
}
