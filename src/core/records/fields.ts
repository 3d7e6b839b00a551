import * as v from "valibot";
import type { Bounds, Point, Size } from "../geometry.ts";
import type { TaplineError } from "../messages/errors.ts";
import type { Note } from "../messages/notes.ts";
import type { Message, Params } from "../messages/template.ts";
import { settingsChange } from "../settings-change.ts";
import { defaultSettings, type Settings } from "../settings.ts";

/** Reads a value of this type out of anything. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

/**
 * The schema of a stored object. It keeps unknown fields, so that what a later version wrote survives a restore here.
 * Its type has only the known fields, so that a misspelt one does not compile.
 */
export const storedObject = v.looseObject as unknown as <const Entries extends v.ObjectEntries>(
  entries: Entries,
) => v.ObjectSchema<Entries, undefined>;

/** Gives a nested schema's output the name of its type, under which tapline.d.ts then lists it. */
export function named<Value>(schema: Schema<Value>): Schema<Value> {
  return schema;
}

export const text = v.string();
export const maybeText = v.nullable(text);
export const optionalText = v.exactOptional(text);
export const texts = v.record(text, text);
export const id = v.pipe(text, v.nonEmpty(), v.maxLength(2100));
/** These ids go into addresses and lock names, so no other text is accepted. */
export const uuid = v.pipe(text, v.uuid());
export const number = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The limit is the last time that `Date` can hold. */
export const time = v.pipe(number, v.minValue(0), v.maxValue(8.64e15));
export const flag = v.boolean();
export const maybeFlag = v.nullable(flag);
export const optionalFlag = v.exactOptional(flag);
export const bytes: Schema<Uint8Array> = v.instance(Uint8Array);

export const point: Schema<Point> = v.object({ x: number, y: number });
export const size: Schema<Size> = v.object({ width: count, height: count });
export const bounds: Schema<Bounds> = v.strictTuple([number, number, number, number]);

export function urlWith(protocols: readonly string[]): Schema<string> {
  return v.pipe(
    text,
    v.check((url) => URL.canParse(url) && protocols.includes(new URL(url).protocol)),
  );
}

/** A key or a code may be another version's. The page then shows the message that was stored with it. */
function keyOfAnyVersion<Key extends string>(): Schema<Key> {
  return v.custom<Key>((value) => typeof value === "string");
}

const params: Schema<Params> = v.record(text, v.union([text, number]));
export const message: Schema<Message> = v.lazy(() => storedObject({ ...noteFields, messageKey: text }));

export const noteFields = {
  message: text,
  messageKey: keyOfAnyVersion<Note["messageKey"]>(),
  params,
  /** For each parameter that holds the English of another message, that message. */
  quotes: v.exactOptional(v.record(text, message)),
};
export const note: Schema<Note> = storedObject(noteFields);

export const error: Schema<TaplineError> = storedObject({
  code: keyOfAnyVersion<TaplineError["code"]>(),
  ...noteFields,
  messageKey: keyOfAnyVersion<TaplineError["messageKey"]>(),
  executionState: v.picklist(["not_executed", "executed", "outcome_unknown"]),
  recovery: v.picklist(["observe", "replan", "wait", "reconnect", "human", "stop"]),
});

/** Settings that an older version did not know get their defaults. */
export const settings: Schema<Settings> = v.pipe(
  settingsChange,
  v.transform((known) => ({ ...defaultSettings, ...known })),
);
