import type { Phone } from "./system/phone.ts";
import { Frame } from "./views/frame.ts";
import { intersect, type PixelBounds, type Size, toPixels } from "./views/geometry.ts";
import { allBoxes, type Box } from "./views/layout.ts";

/** This is what a person could read and aim at in a screenshot of the app. Bounds are in screen pixels. */
export interface Legible {
  screen: Size;
  /** A text is given as it is drawn, an icon by its description, and a field by its hint. */
  items: { text: string; bounds: PixelBounds; checked?: boolean }[];
}

/** Leaves out whatever is cut by the edge of a list, or lies under another window. */
export function readLegible({ windowManager }: Phone): Legible {
  const windows = windowManager.touchable(new Frame()).map(({ root }) => root);
  const [app, ...above] = windows.toReversed();
  const isWhole = ({ rect, visible }: Box): boolean =>
    visible.height > rect.height - 1 && !above.some((window) => intersect(window.rect, rect));
  const items = (app ? allBoxes(app) : []).filter(isWhole).flatMap(({ widget, lines, rect }) => {
    const { field, description, checked } = widget;
    const text = field?.hint ?? description ?? lines.map((line) => line.text.trimEnd()).join(" ");
    const bounds = toPixels(rect, windowManager.pixelsPerDp);
    if (checked !== undefined) return { text, bounds, checked };
    return text === "" ? [] : { text, bounds };
  });
  return { screen: windowManager.sizeInPixels, items };
}
