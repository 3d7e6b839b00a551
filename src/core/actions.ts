import * as v from "valibot";
import { maxCoordinate } from "./geometry.ts";
import { keyNames } from "./keys.ts";
import { jsonValue, maxDataLength } from "./output.ts";
import { outcomes } from "./records/outcome.ts";
import { flag, oneOf, nonEmptyText, wholeNumber } from "./schema.ts";

export const maxTextLength = 4096;
const maxLabelLength = 300;
const maxRowsLength = 100_000;

const coordinate = wholeNumber(0, maxCoordinate);

const typedText = v.pipe(
  v.string("must be text"),
  v.check((text) => Array.from(text).length <= maxTextLength, `must be at most ${maxTextLength} characters`),
  v.check((text) => text.isWellFormed() && !text.includes("\0"), "must be valid Unicode without NUL"),
);

const place = {
  x: v.optional(coordinate),
  y: v.optional(coordinate),
  element: v.optional(nonEmptyText(16)),
};

const target = { label: v.optional(nonEmptyText(maxLabelLength)), ...place };

/** The fields that every action on the phone takes. */
export const commonFields = {
  /** The longest wait for the screen to settle after this action. It overrides the setting. */
  settle: v.optional(wholeNumber(0, 60_000)),
  /** Lists the elements of the next screen, even if that means a slow dump. */
  elements: v.optional(flag),
};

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

const oneTargetNeeded = "needs either both x and y, or an element, or a label";

function define<const Name extends string, const Fields extends v.ObjectEntries>(
  name: Name,
  description: string,
  fields: Fields,
) {
  return { name, description, fields, schema: v.strictObject({ action: v.literal(name), ...fields }) };
}

const singleActions = [
  define("tap", "Tap the one control with this whole `label`, the point `x`, `y`, or a listed `element`.", {
    ...target,
    ...commonFields,
  }),
  define("double_tap", "Tap twice, `interval` ms apart.", {
    ...target,
    interval: v.optional(wholeNumber(40, 250)),
    ...commonFields,
  }),
  define("long_press", "Hold for `duration` ms.", {
    ...target,
    duration: v.optional(wholeNumber(100, 10_000)),
    ...commonFields,
  }),
  define("swipe", "Drag a finger from the first point to the second in `duration` ms.", {
    x1: coordinate,
    y1: coordinate,
    x2: coordinate,
    y2: coordinate,
    duration: v.optional(wholeNumber(20, 10_000)),
    ...commonFields,
  }),
  define(
    "scroll",
    "Reveal more on the side `direction` (up, down, left, right; the default is down), at a point or element if given. With `until`, go on until that text shows or no more rows come, however far that is. With `read`, go on while rows come, or for some hundred rows, and give the text of all that passed.",
    {
      direction: v.optional(oneOf(["up", "down", "left", "right"]), "down"),
      until: v.optional(nonEmptyText(maxLabelLength)),
      read: v.optional(flag),
      ...place,
      ...commonFields,
    },
  ),
  define(
    "type",
    "Type into the focused field, or into the one with a `label`, at a point or an element, which is tapped first. `replace` clears it first; `submit` presses Enter after.",
    {
      text: typedText,
      ...target,
      replace: v.optional(flag),
      submit: v.optional(flag),
      ...commonFields,
    },
  ),
  define("key", `Press one of: ${keyNames.join(", ")}.`, { key: oneOf(keyNames), ...commonFields }),
  define("open_app", "Open an app by its label or package.", { app: nonEmptyText(256), ...commonFields }),
  define("open_url", "Open a web address or an app's link.", { url: nonEmptyText(2000), ...commonFields }),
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
      ...commonFields,
    },
  ),
  define("wait", "Send nothing for `duration` ms, then look again.", {
    duration: wholeNumber(0, 60_000),
    ...commonFields,
  }),
  define(
    "read_screen",
    "List the screen's elements, with their exact labels and ids. Within a sequence, give the text of a screen on the way. Sends nothing.",
    {},
  ),
  define("collect", "Add `rows` to the task's data. Rows that it has already are left out. Sends nothing.", {
    rows: v.pipe(
      v.array(v.unknown(), "must be a list"),
      v.check(
        (rows) => v.is(jsonValue(maxRowsLength), rows),
        `must be JSON of at most ${maxRowsLength} characters`,
      ),
    ),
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
  v.check(({ length }) => length >= 2 && length <= 10, "must be two to ten actions"),
  v.check(
    (actions) => actions.slice(0, Math.max(0, actions.findLastIndex(isTiedToScreen))).every(staysOnThePage),
    "may use a point or an element only before it navigates, scrolls or submits; after that, use labels",
  ),
);

/** The one definition of each action. Validation, the model's prompt and the manual all read it. */
export const actionTable = [
  ...singleActions,
  define(
    "sequence",
    "Carry out two to ten `actions` in turn, and stop at the first surprise. Points and elements are those of this screen. A `label` is looked up when its turn comes, so it may be on a later screen.",
    { actions: sequenced, elements: commonFields.elements },
  ),
  define("list_apps", "List the apps that open_app can open. Sends nothing.", {}),
  define("list_links", "List the pages that open_link can open on this phone. Sends nothing.", {}),
  define(
    "request_help",
    `Hand the phone to the person, or with the \`reason\` question, ask them. Other reasons: ${helpReasons.slice(1).join(", ")}.`,
    { reason: v.fallback(oneOf(helpReasons), "other"), message: nonEmptyText(1000) },
  ),
  define(
    "finish",
    `End the task. \`outcome\` is one of: ${outcomes.join(", ")}. \`data\` is the result of a task that asks for data.`,
    {
      outcome: oneOf(outcomes),
      summary: v.pipe(v.string("must be text"), v.maxLength(4000, "must be at most 4000 characters")),
      data: v.optional(jsonValue(maxDataLength)),
    },
  ),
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
  return ["tap", "double_tap", "long_press", "wait", "collect", "read_screen"].includes(action.action);
}

export function asksForElements(action: {
  action: string;
  actions?: SingleAction[];
  elements?: boolean | undefined;
}): boolean {
  return action.elements === true || action.actions?.some(asksForElements) === true;
}

/** Whether the action's target means something only on the screen that it was chosen on. */
export function isTiedToScreen(action: SingleAction): boolean {
  return action.action === "swipe" || (isTargeted(action) && (action.x ?? action.element) !== undefined);
}

export function labelOf(action: { action: string; label?: string | undefined }): string | undefined {
  return action.label;
}

function hasOneTarget(action: SingleAction): boolean {
  if (!isTargeted(action)) return true;
  const { x, y, element } = action;
  const { length } = [x, element, labelOf(action)].filter((given) => given !== undefined);
  const needsNone = action.action === "scroll" || action.action === "type";
  return (x === undefined) === (y === undefined) && (length === 1 || (length === 0 && needsNone));
}

export function isTargeted(action: { action: string }): action is TargetedAction {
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
