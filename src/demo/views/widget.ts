import type { Frame } from "./frame.ts";
import type { Rect } from "./geometry.ts";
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

/** One node of a screen. It gives both the pixels and the node in a UI dump. Lengths are in dp. */
export interface Widget {
  /** The Android class. Without it, one is chosen from the other fields. */
  className?: string;
  /** A resource id, which gets the app's package unless it names one. */
  id?: string;
  text?: string;
  description?: string;
  /** A name for `locate()` alone. No dump has it. */
  locateAs?: string;
  /** As in a WebView, its children are missing from the first dump, which is what has them built. */
  lazyTree?: { built: boolean };
  checked?: boolean;
  disabled?: boolean;

  children?: Widget[];
  /** How the children are arranged. The default is a column; in a stack they lie on top of each other. */
  flow?: "row" | "stack";
  /** Where children sit across the flow. A column stretches them by default, and a row centres them. */
  align?: "start" | "center" | "end";
  /** Where children sit along the flow when none of them grows. */
  justify?: "center" | "end";
  width?: number;
  height?: number;
  /** The widget's share of the room that its siblings leave. */
  grow?: number;
  /** As in CSS: all sides; vertical and horizontal; or top, right, bottom and left. */
  padding?: number | [number, number] | [number, number, number, number];
  gap?: number;

  fill?: string;
  radius?: number;
  /** It is drawn this far to the right of its place. */
  shift?: number;
  noRipple?: boolean;
  style?: TextStyle;
  draw?: (canvas: Canvas, rect: Rect, frame: Frame) => void;

  onTap?: () => void;
  onDoubleTap?: () => void;
  onLongPress?: () => void;
  /** Takes a sideways drag that begins on the widget. */
  slide?: Slide;
  /** Makes a column scroll, or a row scroll sideways. */
  scroller?: Scroller;
  /** Makes the widget an EditText. */
  field?: TextField;
}

/** The text that Android reports for a widget. An empty field gives its hint. */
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
