import * as v from "valibot";
import { effectClasses, permissionKinds, type ApprovalPolicy } from "../../core/records/approval.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { Bounds, Point, Size } from "../../core/geometry.ts";
import type { Note } from "../../core/messages/notes.ts";
import { defaultSettings, type Settings } from "../../core/settings.ts";
import type { Usage } from "../../core/records/usage.ts";
import { settingsChange } from "../../core/settings-change.ts";
import type { Message } from "../../core/messages/template.ts";

/** Reads a value of this type out of anything. A field that the type gains must be added to its schema, or tsc fails. */
export type Reader<Value> = v.GenericSchema<unknown, Value>;

export const text = v.string();
export const id = v.pipe(text, v.nonEmpty(), v.maxLength(2100));
/** These go into addresses and lock names. */
export const uuid = v.pipe(text, v.uuid());
export const number = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Up to the last that `Date` can hold. */
export const time = v.pipe(number, v.minValue(0), v.maxValue(8.64e15));
export const flag = v.boolean();
export const maybeText = v.nullable(text);
export const texts = v.record(text, text);
export const bytes = v.instance(Uint8Array);
export const classes = v.array(v.picklist(effectClasses));
export const permissions = v.array(v.picklist(permissionKinds));

export const point: Reader<Point> = v.object({ x: number, y: number });
export const size: Reader<Size> = v.object({ width: count, height: count });
export const bounds: Reader<Bounds> = v.strictTuple([number, number, number, number]);

/** A key or a code may be another version's. The page then shows the message that was stored with it. */
function keyOfAnyVersion<Key extends string>(): Reader<Key> {
  return v.custom<Key>((value) => typeof value === "string");
}

const params = v.record(text, v.union([text, number]));

const quotes = v.exactOptional(
  v.record(
    text,
    v.lazy(() => message),
  ),
);

export const message: Reader<Message> = v.looseObject({ message: text, messageKey: text, params, quotes });

export const noteFields = {
  message: text,
  messageKey: keyOfAnyVersion<Note["messageKey"]>(),
  params,
  quotes,
};

export const error: Reader<TaplineError> = v.looseObject({
  code: keyOfAnyVersion<TaplineError["code"]>(),
  message: text,
  messageKey: keyOfAnyVersion<TaplineError["messageKey"]>(),
  params,
  quotes,
  executionState: v.picklist(["not_executed", "executed", "outcome_unknown"]),
  recovery: v.picklist(["observe", "replan", "wait", "reconnect", "human", "stop"]),
});

export const usage: Reader<Usage> = v.looseObject({
  inputTokens: number,
  cachedTokens: number,
  outputTokens: number,
  estimated: flag,
  requests: count,
  cost: v.nullable(number),
});

/** An older version knew fewer. */
export const settings: Reader<Settings> = v.pipe(
  settingsChange,
  v.transform((known) => ({ ...defaultSettings, ...known })),
);

export const policy: Reader<ApprovalPolicy> = v.object({
  allowed: classes,
  everyStep: flag,
  treeOffByScript: v.exactOptional(flag),
  permissions: v.exactOptional(permissions),
});
