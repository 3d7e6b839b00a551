import type { Frame } from "./frame.ts";
import type { Point, Rect } from "./geometry.ts";
import type { Scroller } from "./scroller.ts";
import type { Slide } from "./slide.ts";
import type { TextField } from "./text-field.ts";

export type Canvas = OffscreenCanvasRenderingContext2D;

export interface TextStyle {
  size: number;
  color: string;
  weight?: number;
  centered?: boolean;
  /** Longer text wraps up to this many lines. The default is one. */
  maxLines?: number;
}

/** A widget is one node of a screen. It gives both the pixels and the node in a UI dump. Lengths are in dp. */
export interface Widget {
  /** This is the Android class. Without it, one is chosen from the other fields. */
  className?: string;
  /** The resource id gets the app's package as a prefix, unless it has one. */
  id?: string;
  text?: string;
  description?: string;
  /** Only `locate()` knows this name. It appears in no dump. */
  locateAs?: string;
  /** As in a WebView, the children are missing from the first dump, because that dump causes them to be built. */
  lazyTree?: { built: boolean };
  checked?: boolean;
  selected?: boolean;
  disabled?: boolean;

  children?: Widget[];
  /** The default layout is a column. In a stack, the children lie on top of each other. */
  flow?: "row" | "stack";
  /** This places children across the flow. By default a column stretches them, and a row centres them. */
  align?: "start" | "center" | "end";
  /** This places children along the flow when none of them grows. */
  justify?: "center" | "end";
  /** In a stack, the widget lies here on the screen, instead of filling the stack. */
  place?: Rect;
  width?: number;
  height?: number;
  /** The widget takes this share of the space that its siblings leave. */
  grow?: number;
  /** As in CSS, the values give all sides; vertical and horizontal; or top, right, bottom and left. */
  padding?: number | [number, number] | [number, number, number, number];
  gap?: number;

  fill?: string;
  radius?: number;
  /** The widget is drawn this far to the right of its layout position. */
  shift?: number;
  noRipple?: boolean;
  style?: TextStyle;
  draw?: (canvas: Canvas, rect: Rect, frame: Frame) => void;

  onTap?: () => void;
  onDoubleTap?: () => void;
  onLongPress?: () => void;
  /** Takes a drag in any direction that begins on the widget. It gets the whole movement when the finger lifts. */
  onStroke?: (movement: Point) => void;
  /** Takes a sideways drag that begins on the widget. */
  slide?: Slide;
  /** Makes a column scroll, or a row scroll sideways. */
  scroller?: Scroller;
  /** Makes the widget an EditText. */
  field?: TextField;
}

/** Gives the text that Android reports for a widget. An empty field gives its hint. */
export function reportedText({ field, text }: Widget): string {
  if (!field) return text ?? "";
  return field.text === "" ? field.hint : field.shownText;
}

export function isNamed(widget: Widget, name: string): boolean {
  return [reportedText(widget), widget.description, widget.locateAs].includes(name);
}

export function allWidgets(widget: Widget): Widget[] {
  return [widget, ...(widget.children ?? []).flatMap(allWidgets)];
}

export function isClickable({ onTap, onDoubleTap, onLongPress, field }: Widget): boolean {
  return (onTap ?? onDoubleTap ?? onLongPress ?? field) !== undefined;
}
