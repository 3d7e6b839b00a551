import * as v from "valibot";
import { maxCoordinate } from "./geometry.ts";
import { keyNames } from "./keys.ts";
import { outcomes } from "./records/outcome.ts";
import { flag, oneOf, nonEmptyText, wholeNumber } from "./schema.ts";

const maxTextLength = 4096;

const coordinate = wholeNumber(0, maxCoordinate);

const typedText = v.pipe(
  v.string("must be text"),
  v.check((text) => Array.from(text).length <= maxTextLength, `must be at most ${maxTextLength} characters`),
  v.check((text) => text.isWellFormed() && !text.includes("\0"), "must be valid Unicode without NUL"),
);

const target = {
  x: v.optional(coordinate),
  y: v.optional(coordinate),
  element: v.optional(nonEmptyText(16)),
};

/** The longest wait for the screen to settle after this action. It overrides the setting. */
const settle = v.optional(wholeNumber(0, 60_000));

export const helpReasons = [
  "question",
  "password",
  "code",
  "pin",
  "biometric",
  "captcha",
  "payment",
  "private",
  "permission",
  "other",
] as const;

const oneTargetNeeded = "needs either both x and y, or an element";

function define<const Name extends string, const Fields extends v.ObjectEntries>(
  name: Name,
  description: string,
  fields: Fields,
) {
  return { name, description, fields, schema: v.strictObject({ action: v.literal(name), ...fields }) };
}

const singleActions = [
  define("tap", "Tap the point `x`, `y`, or a listed `element`.", { ...target, settle }),
  define("double_tap", "Tap twice, `interval` ms apart.", {
    ...target,
    interval: v.optional(wholeNumber(40, 250)),
    settle,
  }),
  define("long_press", "Hold for `duration` ms.", {
    ...target,
    duration: v.optional(wholeNumber(100, 10_000)),
    settle,
  }),
  define("swipe", "Drag a finger from the first point to the second in `duration` ms.", {
    x1: coordinate,
    y1: coordinate,
    x2: coordinate,
    y2: coordinate,
    duration: v.optional(wholeNumber(20, 10_000)),
    settle,
  }),
  define(
    "scroll",
    "Reveal more on the side `direction` (up, down, left, right), at a point or element if given.",
    {
      direction: oneOf(["up", "down", "left", "right"]),
      ...target,
      settle,
    },
  ),
  define(
    "type",
    "Type into the focused field, or into the one at a point or element, which is tapped first. `replace` clears it first; `submit` presses Enter after.",
    {
      text: typedText,
      ...target,
      replace: v.optional(flag),
      submit: v.optional(flag),
      settle,
    },
  ),
  define("key", `Press one of: ${keyNames.join(", ")}.`, { key: oneOf(keyNames), settle }),
  define("open_app", "Open an app by its label or package.", { app: nonEmptyText(256), settle }),
  define("open_url", "Open a web address or an app's link.", { url: nonEmptyText(2000), settle }),
  define(
    "open_link",
    "Open a page that came with the task or from list_links, by its `id`, with its `params` as an object.",
    {
      id: nonEmptyText(100),
      params: v.optional(
        v.record(
          v.string(),
          v.pipe(v.union([v.string(), v.number()], "must be text"), v.transform(String), v.maxLength(500)),
        ),
      ),
      settle,
    },
  ),
  define("wait", "Send nothing for `duration` ms, then look again.", {
    duration: wholeNumber(0, 60_000),
    settle,
  }),
] as const;

const singleAction = v.variant(
  "action",
  singleActions.map(({ schema }) => schema),
  `must be one of ${singleActions.map(({ name }) => name).join(", ")}`,
);

export type SingleAction = v.InferOutput<typeof singleAction>;

const sequenced = v.pipe(
  v.array(v.pipe(singleAction, v.check(hasOneTarget, oneTargetNeeded)), "must be a list of actions"),
  v.check(({ length }) => length >= 2 && length <= 5, "must be two to five actions"),
  v.check(
    (actions) => actions.slice(0, -1).every(staysOnThePage),
    "may navigate, scroll or submit only in the last action",
  ),
);

/** The one definition of each action. Validation, the model's prompt and the manual all read it. */
export const actionTable = [
  ...singleActions,
  define(
    "sequence",
    "Carry out two to five `actions` whose targets are all on this screen. Only the last may navigate, scroll or submit.",
    { actions: sequenced },
  ),
  define("read_screen", "List the screen's elements, with their exact labels and ids. Sends nothing.", {}),
  define("list_apps", "List the apps that open_app can open. Sends nothing.", {}),
  define("list_links", "List the pages that open_link can open on this phone. Sends nothing.", {}),
  define(
    "request_help",
    `Hand the phone to the person, or with the \`reason\` question, ask them. Other reasons: ${helpReasons.slice(1).join(", ")}.`,
    { reason: v.fallback(oneOf(helpReasons), "other"), message: nonEmptyText(1000) },
  ),
  define("finish", `End the task. \`outcome\` is one of: ${outcomes.join(", ")}.`, {
    outcome: oneOf(outcomes),
    summary: v.pipe(v.string("must be text"), v.maxLength(4000, "must be at most 4000 characters")),
  }),
] as const;

const anyAction = v.variant(
  "action",
  actionTable.map(({ schema }) => schema),
  `must be one of ${actionTable.map(({ name }) => name).join(", ")}`,
);

export const actionSchema = v.pipe(
  anyAction,
  v.check((action) => !isTargeted(action) || hasOneTarget(action), oneTargetNeeded),
);

function staysOnThePage(action: SingleAction): boolean {
  if (action.action === "type") return !action.submit;
  if (action.action === "key")
    return ["delete", "forward_delete", "tab", "move_home", "move_end"].includes(action.key);
  return ["tap", "double_tap", "long_press", "wait"].includes(action.action);
}

function hasOneTarget(action: SingleAction): boolean {
  if (!isTargeted(action)) return true;
  const { x, y, element } = action;
  if (x === undefined && y === undefined)
    return element !== undefined || action.action === "scroll" || action.action === "type";
  return x !== undefined && y !== undefined && element === undefined;
}

function isTargeted(action: { action: string }): action is TargetedAction {
  return singleActions.some(({ name, fields }) => name === action.action && "element" in fields);
}

export type Action = v.InferOutput<typeof anyAction>;
export type TargetedAction = Extract<
  SingleAction,
  { action: "tap" | "double_tap" | "long_press" | "scroll" | "type" }
>;
export type ActionOf<Name extends Action["action"]> = Extract<Action, { action: Name }>;

/** The field names of a table's entry as the manual writes them: optional ones end in "?". */
export function fieldList(fields: v.ObjectEntries): string[] {
  return Object.entries(fields).map(([name, { type }]) => (type === "optional" ? `${name}?` : name));
}
