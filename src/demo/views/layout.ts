import type { Frame } from "./frame.ts";
import { contains, intersect, type Point, type Rect, type Size } from "./geometry.ts";
import { type Line, lineHeight, wrap, wrapLabel } from "./text.ts";
import type { Widget } from "./widget.ts";

/** A box is a widget with its place on the screen, in dp. */
export interface Box {
  widget: Widget;
  rect: Rect;
  /** This is the rectangle without its padding. */
  content: Rect;
  /** This is the part that the widget's ancestors do not clip. */
  visible: Rect;
  lines: readonly Line[];
  /** Only visible children are listed. */
  children: Box[];
}

const shareBefore = { start: 0, center: 0.5, end: 1 };

export function layOut(widget: Widget, rect: Rect, frame: Frame, visible = rect): Box {
  const [top, right, bottom, left] = paddingOf(widget);
  const content = {
    x: rect.x + left,
    y: rect.y + top,
    width: rect.width - left - right,
    height: rect.height - top - bottom,
  };
  const children = placeChildren(widget, content, frame).flatMap(([child, place]) => {
    const shown = intersect(place, visible);
    return shown ? [layOut(child, place, frame, shown)] : [];
  });
  return { widget, rect, content, visible, lines: linesOf(widget, content.width), children };
}

/** Gives the size that a widget asks for when it may be this wide. */
export function measure(widget: Widget, maxWidth: number): Size {
  const [top, right, bottom, left] = paddingOf(widget);
  const inner = measureContent(widget, (widget.width ?? maxWidth) - left - right);
  return {
    width: widget.width ?? inner.width + left + right,
    height: widget.height ?? inner.height + top + bottom,
  };
}

/** Lists the boxes under a point, innermost first. */
export function boxesAt(box: Box, point: Point): Box[] {
  if (!contains(box.visible, point)) return [];
  return [...box.children.toReversed().flatMap((child) => boxesAt(child, point)), box];
}

export function allBoxes(box: Box): Box[] {
  return [box, ...box.children.flatMap(allBoxes)];
}

function measureContent(widget: Widget, width: number): Size {
  const { style, flow, children = [] } = widget;
  if (style) {
    const lines = linesOf(widget, width).slice(0, style.maxLines ?? 1);
    const widest = Math.max(0, ...lines.map((line) => line.width));
    return { width: Math.min(width, Math.ceil(widest) + 1), height: lines.length * lineHeight(style) };
  }
  const sizes = flow === "row" ? rowSizes(widget, width) : children.map((child) => measure(child, width));
  const widths = sizes.map((size) => size.width);
  const heights = sizes.map((size) => size.height);
  return {
    width: flow === "row" ? extent(widget, widths) : Math.max(0, ...widths),
    height: flow ? Math.max(0, ...heights) : extent(widget, heights),
  };
}

function placeChildren(widget: Widget, content: Rect, frame: Frame): [Widget, Rect][] {
  const { children = [], flow, align, justify = "start", gap = 0, scroller } = widget;
  if (flow === "stack") return children.map((child) => [child, child.place ?? content]);
  const isRow = flow === "row";
  const sizes = isRow ? rowSizes(widget, content.width) : columnSizes(widget, content);
  const lengths = sizes.map((size) => (isRow ? size.width : size.height));
  const spare = (isRow ? content.width : content.height) - extent(widget, lengths);
  let along = Math.max(0, spare) * shareBefore[justify] - (scroller?.place(Math.max(0, -spare), frame) ?? 0);
  return children.map((child, index) => {
    const { width = 0, height = 0 } = sizes[index] ?? {};
    const x = isRow ? along : (content.width - width) * shareBefore[align ?? "start"];
    const y = isRow ? (content.height - height) * shareBefore[align ?? "center"] : along;
    along += (isRow ? width : height) + gap;
    return [child, { x: content.x + x, y: content.y + y, width, height }];
  });
}

function rowSizes(row: Widget, width: number): Size[] {
  const widthOf = distributeSpace(row, width, (child) => measure(child, width).width);
  return (row.children ?? []).map((child) => {
    const own = widthOf(child);
    return { width: own, height: measure(child, own).height };
  });
}

function columnSizes(column: Widget, { width, height }: Size): Size[] {
  const heightOf = distributeSpace(column, height, (child) => measure(child, width).height);
  return (column.children ?? []).map((child) => ({
    width: column.align ? measure(child, width).width : (child.width ?? width),
    height: heightOf(child),
  }));
}

/** Gives each child its natural length, and divides what is left among those that grow. */
function distributeSpace(
  parent: Widget,
  room: number,
  natural: (child: Widget) => number,
): (child: Widget) => number {
  const { children = [] } = parent;
  const lengths = new Map(children.map((child) => [child, child.grow ? 0 : natural(child)]));
  const fixed = children.map((child) => lengths.get(child) ?? 0);
  const perShare = Math.max(0, room - extent(parent, fixed)) / sum(children.map(({ grow = 0 }) => grow));
  return (child) => (child.grow ? child.grow * perShare : (lengths.get(child) ?? 0));
}

function extent({ gap = 0 }: Widget, lengths: number[]): number {
  return sum(lengths) + gap * Math.max(0, lengths.length - 1);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function linesOf({ style, field, text = "" }: Widget, width: number): readonly Line[] {
  if (!style) return [];
  return field ? wrap(field.shownText, style, width) : wrapLabel(text, style, width);
}

function paddingOf({ padding = 0 }: Widget): [top: number, right: number, bottom: number, left: number] {
  if (typeof padding === "number") return [padding, padding, padding, padding];
  return padding.length === 2 ? [...padding, ...padding] : padding;
}
