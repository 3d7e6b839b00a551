import type { Frame } from "./frame.ts";
import { clamp, type Point } from "./geometry.ts";
import type { Box } from "./layout.ts";
import type { TextField } from "./text-field.ts";
import { characters, fontOf, type Line, lineHeight, textWidth } from "./text.ts";
import type { Theme } from "./theme.ts";
import type { Canvas, TextStyle } from "./widget.ts";

const blinkMs = 500;

export interface PaintState {
  frame: Frame;
  theme: Theme;
  focused: TextField | undefined;
  /** This may be left out when no field has the focus. */
  cursorBlinks?: boolean;
}

/** Draws a field's text or hint, and for the focused one its selection or blinking cursor. */
export function paintField(
  canvas: Canvas,
  box: Box,
  field: TextField,
  style: TextStyle,
  state: PaintState,
): void {
  const { theme, frame, focused, cursorBlinks } = state;
  const height = lineHeight(style);
  const [selectionStart, selectionEnd] = field.selection;
  const cursorLine = box.lines[cursorLineIndex(box, field)];
  canvas.font = fontOf(style);
  for (const [index, line] of shownLines(box, field, style).entries()) {
    const y = box.content.y + index * height;
    const xOf = (offset: number): number =>
      box.content.x + textWidth(line.text.slice(0, Math.max(0, offset - line.start)), style);
    if (focused === field && selectionStart !== selectionEnd) {
      canvas.fillStyle = theme.selection;
      canvas.fillRect(xOf(selectionStart), y, xOf(selectionEnd) - xOf(selectionStart), height);
    } else if (focused === field && line === cursorLine) {
      const blinks = Math.floor((frame.now - field.movedAt) / blinkMs);
      frame.changesAt(field.movedAt + (blinks + 1) * blinkMs);
      canvas.fillStyle = theme.accent;
      if (blinks % 2 === 0 || !cursorBlinks) canvas.fillRect(xOf(field.cursor) - 1, y, 2, height);
    }
    canvas.fillStyle = field.text === "" ? theme.hint : style.color;
    canvas.fillText(
      field.text === "" ? field.hint : line.text,
      box.content.x,
      y + height / 2 + style.size * 0.35,
    );
  }
}

/** Gives the text offset at which a tap on this point puts the cursor. */
export function offsetAt(box: Box, field: TextField, style: TextStyle, point: Point): number {
  const lines = shownLines(box, field, style);
  const line = lines[clamp(Math.floor((point.y - box.content.y) / lineHeight(style)), 0, lines.length - 1)];
  if (!line) return 0;
  let before = "";
  for (const character of characters(line.text)) {
    if (box.content.x + textWidth(before, style) + textWidth(character, style) / 2 > point.x) break;
    before += character;
  }
  return line.start + before.length;
}

/** Gives as many lines as fit, scrolled so that the cursor's line is among them. */
function shownLines(box: Box, field: TextField, style: TextStyle): Line[] {
  const count = Math.max(1, Math.floor((box.content.height + 0.5) / lineHeight(style)));
  const first = Math.max(0, cursorLineIndex(box, field) - count + 1);
  return box.lines.slice(first, first + count);
}

function cursorLineIndex(box: Box, field: TextField): number {
  return box.lines.findLastIndex((line) => line.start <= field.cursor);
}
