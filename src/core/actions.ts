import * as v from "valibot";
import { maxCoordinate } from "./geometry.ts";
import { keyNames } from "./keys.ts";
import { outcomes } from "./records.ts";
import { flag, oneOf, phrase, wholeNumber } from "./schema.ts";

export const maxTextLength = 4096;

const coordinate = wholeNumber(0, maxCoordinate);

const typedText = v.pipe(
  v.string("must be text"),
  v.check((text) => Array.from(text).length <= maxTextLength, `must be at most ${maxTextLength} characters`),
  v.check((text) => text.isWellFormed() && !text.includes("\0"), "must be valid Unicode without NUL"),
);

function define<const Name extends string, const Fields extends v.ObjectEntries>(
  name: Name,
  description: string,
  fields: Fields,
) {
  return { name, description, fields, schema: v.strictObject({ action: v.literal(name), ...fields }) };
}

/** The one definition of each action. Validation, the model's prompt and the manual all read it. */
export const actionTable = [
  define("tap", "Tap a point.", { x: coordinate, y: coordinate }),
  define("swipe", "Drag a finger from the first point to the second. `duration` is in ms.", {
    x1: coordinate,
    y1: coordinate,
    x2: coordinate,
    y2: coordinate,
    duration: v.optional(wholeNumber(20, 10_000)),
  }),
  define("type", "Type into the focused field. `replace` clears it first; `submit` presses Enter after.", {
    text: typedText,
    replace: v.optional(flag),
    submit: v.optional(flag),
  }),
  define("key", `Press one of: ${keyNames.join(", ")}.`, { key: oneOf(keyNames) }),
  define("open_app", "Open an app by its label or package.", { app: phrase(256) }),
  define("wait", "Send nothing for `duration` ms, then look again.", { duration: wholeNumber(0, 60_000) }),
  define("finish", `End the task. \`outcome\` is one of: ${outcomes.join(", ")}.`, {
    outcome: oneOf(outcomes),
    summary: v.pipe(v.string("must be text"), v.maxLength(4000, "must be at most 4000 characters")),
  }),
] as const;

export const actionSchema = v.variant(
  "action",
  actionTable.map(({ schema }) => schema),
  `must be one of ${actionTable.map(({ name }) => name).join(", ")}`,
);

export type Action = v.InferOutput<typeof actionSchema>;
export type ActionOf<Name extends Action["action"]> = Extract<Action, { action: Name }>;

/** The field names of a table's entry as the manual writes them: optional ones end in "?". */
export function fieldList(fields: v.ObjectEntries): string[] {
  return Object.entries(fields).map(([name, { type }]) => (type === "optional" ? `${name}?` : name));
}
