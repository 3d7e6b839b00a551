import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { areaOf, contains, type Point } from "../../core/geometry.ts";
import { readControl } from "./control.ts";
import { withLanguageOf } from "./coverage.ts";
import { isCount } from "./icons.ts";
import { idWordsOf, isLayerId } from "./ids.ts";
import {
  ancestorsOf,
  encloses,
  isButton,
  linesOf,
  windowOf,
  windowsOf,
  within,
  type Control,
  type View,
} from "./views.ts";
import { isDismissal } from "./words.ts";

/** The control that takes a touch at a point in screen pixels. Null when the tree cannot tell. */
export function controlAt(hierarchy: Hierarchy, point: Point): Control | null {
  const [top = null, ...covered] = windowsOf(hierarchy)
    .reverse()
    .flatMap((window) =>
      layersAt(window, point).map((control) => control && withLanguageOf(window, control)),
    );
  // The tree's order is not always the drawing order, so a blank layer does not hide a consequential control.
  return top ?? covered.find((control) => control !== null && control.classes.length > 0) ?? null;
}

/** The views under the point in one window, topmost first. */
function layersAt(window: View, point: Point): (Control | null)[] {
  const touched = within(window).filter(({ node }) => contains(node.bounds, point));
  if (touched.length === 0) return [];

  const takers = touched.filter(({ takesTouch }) => takesTouch);
  const outer = new Set(takers.flatMap(ancestorsOf));
  const innermost = takers.filter((view) => !outer.has(view)).reverse();
  // Web pages and custom views take taps on text that does not say that it is clickable.
  const text = touched.findLast(
    (view) => linesOf(view).length > 0 && ![view, ...ancestorsOf(view)].some(({ takesTouch }) => takesTouch),
  );
  const loose = text ? readLoose(text, point) : null;
  const [top] = innermost;
  if (!top) return [loose];

  const layers = innermost.map((view) => {
    const control = readCounted(view, point) ?? readThroughRow(view);
    const isCaption = loose !== null && encloses(view.node.bounds, loose.bounds);
    return control ?? (isCaption ? loose : null);
  });
  const [first = null, second = null] = layers;
  if (first?.classes.length) return layers;
  // Text drawn over a control may be a sheet's own button.
  if (text && loose?.classes.length && touched.indexOf(text) > touched.indexOf(top)) return [loose];
  // A layer may be transparent even if it has a name, and the tree's order is not always the drawing order.
  const beneath = layers.find(
    // A bar over a page's large card is opaque.
    (control) => control?.classes.length && areaOf(control.bounds) <= 2 * areaOf(top.node.bounds),
  );
  if (beneath && !(first && hides(top, first))) return [beneath];
  // A blank view may be a canvas with its own buttons, so it counts as transparent only if its id says so.
  return !first && second && isLayerId(idWordsOf(top)) && fillsScreen(top) ? [second] : layers;
}

/** A field is opaque, and so is the Cancel of a dialog that is drawn in the same window. */
function hides(view: View, { label }: Control): boolean {
  return view.node.editable || isDismissal(label);
}

/** The count in a Like button may take touches itself, and do the same. */
function readCounted(view: View, point: Point): Control | null {
  const control = readControl(view, point);
  const isOnlyCount =
    control?.classes.length === 0 && control.words.length > 0 && control.words.every(isCount);
  const outer = isOnlyCount && view.parent && isButton(view.parent) ? readControl(view.parent, null) : null;
  return outer?.classes.length ? outer : control;
}

function fillsScreen(view: View): boolean {
  return areaOf(view.node.bounds) >= areaOf(windowOf(view).node.bounds) / 4;
}

/** A container's description does not prove that what is drawn inside it is harmless. */
function readLoose(view: View, point: Point): Control | null {
  const control = readControl({ ...view, children: [] }, point);
  return view.children.length === 0 || control?.classes.length ? control : null;
}

/** A switch without words is named by its row, and so is a blank layer in a button or over its whole parent. */
function readThroughRow(view: View): Control | null {
  const { checkable, bounds } = view.node;
  for (const row of ancestorsOf(view).slice(0, 3)) {
    if (!checkable && !isButton(row) && !encloses(bounds, row.node.bounds)) break;
    const control = readControl(row, null);
    if (control && (checkable || control.classes.length > 0 || !fillsScreen(view)))
      return { ...control, bounds };
  }
  return null;
}
