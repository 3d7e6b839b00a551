import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import type { Bounds } from "../../core/geometry.ts";
import { readControl, type Control } from "./control.ts";
import { idWordsOf } from "./ids.ts";
import { ancestorsOf, linesOf, windowsOf, within, type View } from "./views.ts";
import { find } from "./vocabulary.ts";
import { mentions, saysOnly } from "./words.ts";

/** What Enter would do, or Space on a focused button. Null when nothing is focused, or the tree cannot tell. */
export function controlForKey(hierarchy: Hierarchy): Control | null {
  const focused = windowsOf(hierarchy)
    .flatMap((window) => within(window))
    .findLast(({ node }) => node.focused);
  if (!focused) return null;
  if (focused.node.editable) return readField(focused);
  // A focused list or page passes the key to something that the tree does not name.
  const button = [focused, ...ancestorsOf(focused)].find(({ takesTouch }) => takesTouch);
  return readControl(button ?? { ...focused, children: [] }, null);
}

function readField(field: View): Control | null {
  const { hint, description, className, bounds } = field.node;
  const own = readControl(field, null);
  // Never its content: typing "search" must not turn a composer into a search field.
  const inner = within(field).flatMap(linesOf);
  const name = [hint, description, ...idWordsOf(field)].join(" ");
  const isComposer = mentions([name, ...inner.map(({ text }) => text)].join(" "), find.composer);
  const isSearch = mentions(name, find.search) || className.includes("Search");

  const others = within(ancestorsOf(field).at(-1) ?? field)
    .filter((view) => view.takesTouch && !view.node.editable && !within(view).includes(field))
    .sort((a, b) => gap(bounds, a.node.bounds) - gap(bounds, b.node.bounds))
    .map((view) => ({ view, control: readControl(view, null) }));
  const beside = others.filter(
    ({ view }) => view.node.bounds[1] < bounds[3] && view.node.bounds[3] > bounds[1],
  );

  const submit = (isSearch ? beside : others).find(({ control }) => control !== null && submits(control));
  if (submit && !(isSearch && isSearchButton(submit.control))) return submit.control;
  if (isSearch) return own;
  // Many composers show their send button only once they hold text.
  if (isComposer) return { label: own?.label ?? "", bounds, classes: ["send"], words: [] };
  // The unlabelled icon next to it may be a send button.
  return beside.some(({ control }) => control === null) ? null : own;
}

/** Enter does not press a toolbar's Delete, but it does press the OK of a dialog that deletes. */
function submits({ label, classes }: Control): boolean {
  if (classes.some((name) => ["send", "publish", "pay"].includes(name))) return true;
  return classes.length > 0 && saysOnly(label, find.confirms);
}

/** Android's own search box calls its button "Submit query". */
function isSearchButton(control: Control | null): boolean {
  return control !== null && (mentions(control.label, find.search) || /^submit$/i.test(control.label));
}

function gap(a: Bounds, b: Bounds): number {
  return Math.hypot(Math.max(a[0] - b[2], b[0] - a[2], 0), Math.max(a[1] - b[3], b[1] - a[3], 0));
}
