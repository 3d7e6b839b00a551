import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import type { Point } from "../../core/geometry.ts";
import { readControl, type Control } from "./control.ts";
import { ancestorsOf, contains, encloses, linesOf, windowsOf, within, type View } from "./views.ts";

/** The control that takes a touch at a point in screen pixels. Null when the tree cannot tell. */
export function controlAt(hierarchy: Hierarchy, point: Point): Control | null {
  const [top = null, ...covered] = windowsOf(hierarchy)
    .reverse()
    .flatMap((window) => layersAt(window, point));
  // The tree's order is not always the drawing order, so a blank layer does not hide a consequential control.
  return top ?? covered.find((control) => control !== null && control.classes.length > 0) ?? null;
}

/** What lies under the point in one window, topmost first. */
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
  if (innermost.length === 0) return [loose];

  const layers = innermost.map((view) => {
    const control = readControl(view, point) ?? readThroughRow(view);
    const isCaption = loose !== null && encloses(view.node.bounds, loose.bounds);
    return control ?? (isCaption ? loose : null);
  });
  // Text drawn over a control may be a sheet's own button.
  const [top] = innermost;
  const isAbove = text !== undefined && top !== undefined && touched.indexOf(text) > touched.indexOf(top);
  return isAbove && loose?.classes.length && !layers[0]?.classes.length ? [loose] : layers;
}

/** A container's description does not clear whatever is drawn inside it. */
function readLoose(view: View, point: Point): Control | null {
  const control = readControl({ ...view, children: [] }, point);
  return view.children.length === 0 || control?.classes.length ? control : null;
}

/** A switch without words is named by its row, and so is a blank layer that fills its parent. */
function readThroughRow(view: View): Control | null {
  const { checkable, bounds } = view.node;
  for (const row of ancestorsOf(view).slice(0, 3)) {
    if (!checkable && !encloses(bounds, row.node.bounds)) break;
    const control = readControl(row, null);
    if (control && (checkable || control.classes.length > 0)) return { ...control, bounds };
  }
  return null;
}
