import type { Canvas, TextStyle } from "./widget.ts";

export interface Line {
  text: string;
  /** The line begins at this offset in the whole text. */
  start: number;
}

const graphemes = new Intl.Segmenter();
const widths = new Map<string, number>();
const maxRememberedWidths = 5000;
let measuringCanvas: Canvas | undefined;

export function createCanvas(width: number, height: number): Canvas {
  // Every frame is read back, by the encoder or by screencap, so drawing in memory is quickest.
  const canvas = new OffscreenCanvas(width, height).getContext("2d", {
    alpha: false,
    willReadFrequently: true,
  });
  if (!canvas) throw new Error("The demo phone needs OffscreenCanvas with 2D drawing.");
  // Unhinted glyphs keep their widths at any scale, so that text measured in dp fits in pixels.
  canvas.textRendering = "geometricPrecision";
  return canvas;
}

export function fontOf({ size, weight = 400 }: TextStyle): string {
  return `${weight} ${size}px Roboto, system-ui, sans-serif`;
}

export function lineHeight(style: TextStyle): number {
  return Math.round(style.size * 1.35);
}

export function textWidth(text: string, style: TextStyle): number {
  const font = fontOf(style);
  const key = `${font}\n${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    measuringCanvas ??= createCanvas(1, 1);
    measuringCanvas.font = font;
    width = measuringCanvas.measureText(text).width;
    if (widths.size >= maxRememberedWidths) widths.clear();
    widths.set(key, width);
  }
  return width;
}

/** Breaks at line feeds and spaces, and inside a word only when it is wider than a line. */
export function wrap(text: string, style: TextStyle, width: number): Line[] {
  let line: Line = { text: "", start: 0 };
  const lines = [line];
  let used = 0;
  const breakAt = (start: number): void => {
    line = { text: "", start };
    lines.push(line);
    used = 0;
  };
  for (const { 0: word, index } of text.matchAll(/\n|[^ \n]+ *| +/g)) {
    if (word === "\n") {
      breakAt(index + 1);
      continue;
    }
    const fitsOnALine = textWidth(word.trimEnd(), style) <= width;
    for (const piece of fitsOnALine ? [word] : characters(word)) {
      if (used > 0 && used + textWidth(piece.trimEnd(), style) > width + 1)
        breakAt(line.start + line.text.length);
      line.text += piece;
      used += textWidth(piece, style);
    }
  }
  return lines;
}

/** Wraps a label, and ends it with an ellipsis when it needs more lines than its style allows. */
export function wrapLabel(text: string, style: TextStyle, width: number): Line[] {
  const lines = wrap(text, style, width);
  const cut = lines.splice(style.maxLines ?? 1);
  const last = lines.at(-1);
  if (last && cut.length > 0) {
    const kept = characters(last.text.trimEnd());
    while (kept.length > 0 && textWidth(`${kept.join("")}…`, style) > width) kept.pop();
    last.text = `${kept.join("")}…`;
  }
  return lines;
}

export function characters(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}
