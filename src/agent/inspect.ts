import { focusedField } from "../android/tree/field.ts";
import { flatten, type Hierarchy } from "../android/tree/hierarchy.ts";
import type { Gesture } from "../core/allowance.ts";
import type { EffectClass, UnknownCause } from "../core/approval.ts";
import { fault } from "../core/errors.ts";
import { project, type Bounds, type Position } from "../core/geometry.ts";
import { swipeKind, takerAt } from "./approval/gestures.ts";
import { treeAtHand } from "./approval/tree-at-hand.ts";
import {
  classifyUrl,
  classifyWords,
  controlAt,
  controlForKey,
  isLauncher,
  isOneTimeCodeField,
  isPasswordField,
  isPermissionPrompt,
  isUnderstood,
  type Control,
} from "./consequences/classify.ts";
import { contains } from "./consequences/views.ts";
import type { Sight } from "./sight.ts";

export interface Touch {
  kind: "touch";
  gesture: Exclude<Gesture, "enter" | "type">;
  at: Position;
  /** Where a swipe ends. */
  to?: Position;
}

export interface Text {
  kind: "text";
  /** As it is recorded. */
  text: string;
  replaces: boolean;
  /** Only a secret that the person gave to a flow may go into a password field, and some may go nowhere else. */
  secret: "none" | "anywhere" | "password";
}

/** What an input can set off. */
export type Exposure =
  | Touch
  | Text
  /** Enter or Space, which press whatever has the focus. */
  | { kind: "activate" }
  /** A delete key, which outside a field deletes what is selected. */
  | { kind: "erase" }
  | { kind: "wipe"; package: string }
  | { kind: "link"; url: string };

export interface Inspection {
  classes: EffectClass[];
  /** False when it presses something, and the tree did not tell what that would do. */
  checked: boolean;
  /** Why not. */
  unknown?: UnknownCause;
  label: string | null;
  bounds: Bounds | null;
}

export interface InspectionContext {
  /** Waits for the sight's tree. Undefined when there is none. */
  readTree: () => Promise<Hierarchy | undefined>;
  /** What a flow recorded of the control, which looks now as it did then. */
  recorded: Inspection | undefined;
}

const harmless: Inspection = { classes: [], checked: true, label: null, bounds: null };

/** Looks at what an input would really do. Throws when only the person may do it. */
export async function inspect(
  exposure: Exposure | undefined,
  sight: Sight,
  { readTree, recorded }: InspectionContext,
): Promise<Inspection> {
  if (!exposure) return harmless;
  if (exposure.kind === "link")
    return { ...harmless, classes: classifyUrl(exposure.url), label: exposure.url };
  if (exposure.kind === "wipe") return { ...harmless, classes: ["delete"], label: exposure.package };
  const { state } = sight;
  if (isPermissionPrompt(state.package, state.activity)) {
    if (recorded) return recorded;
    throw fault("handOver.permission");
  }
  switch (exposure.kind) {
    case "erase": {
      const isInField = state.takesText ?? hasFocusedField(await readTree());
      return { ...harmless, classes: isInField ? [] : ["delete"] };
    }
    case "text":
      return inspectText(exposure, sight, await readTree());
    case "activate": {
      const tree = await readTree();
      const inspection = read(tree, tree && controlForKey(tree), sight);
      const action = state.editor?.action;
      if (action === "send") return withSend(inspection);
      // The keyboard knows what Enter does in these fields, with or without a tree.
      return !inspection.checked && (action === "search" || action === "next") ? harmless : inspection;
    }
    case "touch":
      if (isOnKeyboard(exposure, sight)) return inspectKey(sight, await readTree());
      if (recorded && stillHolds(recorded, exposure, sight)) return recorded;
      return inspectTouch(exposure, sight, await readTree());
  }
}

function inspectText({ secret }: Text, sight: Sight, tree: Hierarchy | undefined): Inspection {
  const field = secretFieldOf(sight, tree);
  if (field && secret === "none") throw fault(`handOver.${field}`);
  if (!field && secret === "password") throw fault("flow.secretOutsidePassword");
  // With no word from the keyboard or the tree, the field may be a password's.
  const isKnown = secret !== "none" || sight.state.editor !== null || hasFocusedField(tree);
  return isKnown ? harmless : unknown(tree ? "no_words" : "no_tree");
}

/** The keyboard is in no dump, and an app that does not shrink keeps its controls under the keys. */
function inspectKey(sight: Sight, tree: Hierarchy | undefined): Inspection {
  const field = secretFieldOf(sight, tree);
  if (field) throw fault(`handOver.${field}`);
  return sight.state.editor?.action === "send" ? withSend(unknown("keyboard")) : unknown("keyboard");
}

function inspectTouch(touch: Touch, sight: Sight, tree: Hierarchy | undefined): Inspection {
  const { size, package: app } = sight.state;
  const [point, end] = [project(touch.at, size), project(touch.to ?? touch.at, size)];
  const swipe = touch.gesture === "swipe" ? swipeKind(tree, point, end, size) : "press";
  if (swipe === "scroll" || (swipe === "slide" && isLauncher(app))) return harmless;

  const taker = tree && takerAt(tree, point);
  const control = tree && taker !== "empty page" ? controlAt(tree, point) : null;
  const inspection = read(tree, control, sight);
  if (!control) return { ...inspection, bounds: typeof taker === "object" ? taker : null };
  // A row's words do not say what a swipe does to it, and a second touch lands on whatever the first one opened.
  if (swipe === "slide") return { ...inspection, checked: false, unknown: "swipe" };
  return touch.gesture === "double_tap"
    ? { ...inspection, checked: false, unknown: "double_tap" }
    : inspection;
}

function read(
  tree: Hierarchy | undefined,
  control: Control | null | undefined,
  { phone }: Sight,
): Inspection {
  if (!control) return unknown(tree ? "no_words" : "no_tree");
  const { classes, label, bounds } = control;
  // Before the language, which an allowance for the whole app covers.
  if (control.isAtStake) return { ...unknown("stakes"), label, bounds };
  return classes.length > 0 || isUnderstood(control, phone.locale)
    ? { classes, label, bounds, checked: true }
    : { ...unknown("language"), label, bounds };
}

/** A recording may be from a version that knew fewer words. Where today's lists see more, the tree is read again. */
function stillHolds({ label, bounds, classes }: Inspection, { gesture }: Touch, { phone }: Sight): boolean {
  if (gesture === "double_tap" || gesture === "swipe" || label === null || !bounds) return false;
  if (classifyWords(label).some((name) => !classes.includes(name))) return false;
  return classes.length > 0 || isUnderstood({ label, bounds, classes, words: [label] }, phone.locale);
}

function isOnKeyboard({ at }: Touch, { state: { keyboardBounds, size } }: Sight): boolean {
  return keyboardBounds !== null && contains(keyboardBounds, project(at, size));
}

/** Either source is enough: the keyboard knows the field when there is no tree. */
function secretFieldOf({ state }: Sight, tree: Hierarchy | undefined): "password" | "code" | undefined {
  const field = tree && flatten(tree.roots).findLast(({ editable, focused }) => editable && focused);
  if (state.editor?.isPassword || field?.password) return "password";
  if (!field) return undefined;
  // A "one-time password" is a code.
  if (isOneTimeCodeField(field)) return "code";
  return isPasswordField(field) ? "password" : undefined;
}

/** Whether a touch goes to a field for a password or a one-time code. */
export function isOnSecretField({ at }: Touch, sight: Sight): boolean {
  const point = project(at, sight.state.size);
  return flatten(treeAtHand(sight)?.roots ?? []).some(
    (node) =>
      node.editable && contains(node.bounds, point) && (isPasswordField(node) || isOneTimeCodeField(node)),
  );
}

function hasFocusedField(tree: Hierarchy | undefined): boolean {
  return tree !== undefined && focusedField(tree) !== null;
}

function unknown(cause: UnknownCause): Inspection {
  return { ...harmless, checked: false, unknown: cause };
}

function withSend(inspection: Inspection): Inspection {
  return { ...inspection, classes: [...new Set<EffectClass>(["send", ...inspection.classes])] };
}
