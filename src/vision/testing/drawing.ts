import type { Bounds, Size } from "../../core/geometry.ts";
import { gridFromLuma, withColour } from "../luma-grid.ts";

/** Two pixels to a cell: enough for anything but glyphs, and cheap enough to draw every frame. */
export const portrait: Size = { width: 270, height: 600 };
export const landscape: Size = { width: 600, height: 270 };

/** U and V. */
export const [green, red, blue] = [
  [100, 80],
  [105, 205],
  [195, 85],
] as const;

export type Path = readonly (readonly [number, number])[];

/** A grey screen, drawn in dp with smooth edges. Its short side is 411 dp, as on most phones. */
export class Drawing {
  readonly size: Size;
  readonly pixels: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly #density: number;
  /** U and V, at half the size. They are not allocated while the drawing is grey, which most are. */
  #chroma: Drawing[] | undefined;

  constructor(size = portrait, background = 250) {
    this.size = size;
    this.pixels = new Uint8Array(size.width * size.height).fill(toLuma(background));
    this.#density = Math.min(size.width, size.height) / 411;
    this.width = size.width / this.#density;
    this.height = size.height / this.#density;
  }

  box(bounds: Bounds, grey: number, opacity = 1) {
    const [left, top, right, bottom] = this.#toPixels(bounds);
    const { min, max } = Math;
    return this.#fill(
      bounds,
      grey,
      (x, y) => opacity * (min(x + 1, right) - max(x, left)) * (min(y + 1, bottom) - max(y, top)),
    );
  }

  /** Colours an area, and leaves its brightness as it is. */
  tint(bounds: Bounds, colour: readonly [u: number, v: number]) {
    this.#chroma ??= colour.map(() => {
      const plane = new Drawing(this.#halfSize);
      plane.pixels.fill(128);
      return plane;
    });
    this.#chroma.forEach((plane, index) => plane.box(bounds, ((colour[index]! - 16) * 255) / 219));
    return this;
  }

  /** A line with round ends. A path that goes nowhere is a disc. */
  stroke(path: Path, thickness: number, grey: number) {
    const xs = path.map(([x]) => x);
    const ys = path.map(([, y]) => y);
    const reach = thickness / 2 + 1;
    const left = Math.min(...xs) - reach;
    const top = Math.min(...ys) - reach;
    return this.#fill([left, top, Math.max(...xs) + reach, Math.max(...ys) + reach], grey, (x, y) => {
      const away = distanceTo(path, (x + 0.5) / this.#density, (y + 0.5) / this.#density);
      return Math.max(0, Math.min(1, (thickness / 2 - away) * this.#density + 0.5));
    });
  }

  disc(x: number, y: number, diameter: number, grey: number) {
    return this.stroke([[x, y]], diameter, grey);
  }

  /** Lays another drawing of the same size over this one. */
  blend({ pixels }: Drawing, opacity: number) {
    if (opacity === 0) return this;
    for (let at = 0; at < pixels.length; at++) this.#mix(at, pixels[at]!, opacity);
    return this;
  }

  grid() {
    const planeOf = ({ pixels, size }: Drawing) => ({ data: pixels, offset: 0, stride: size.width });
    const grid = gridFromLuma(planeOf(this), this.size);
    const [u, v] = this.#chroma?.map(planeOf) ?? [];
    if (u && v) return withColour(grid, { u, v, size: this.#halfSize });
    const grey = new Uint8Array(grid.cells.length).fill(128);
    return { ...grid, colour: [grey, grey] as const };
  }

  get #halfSize() {
    return { width: this.size.width / 2, height: this.size.height / 2 };
  }

  #toPixels([left, top, right, bottom]: Bounds): Bounds {
    return [left * this.#density, top * this.#density, right * this.#density, bottom * this.#density];
  }

  #fill(bounds: Bounds, grey: number, coverage: (x: number, y: number) => number) {
    const [left, top, right, bottom] = this.#toPixels(bounds);
    const { width, height } = this.size;
    const luma = toLuma(grey);
    const firstX = Math.max(0, Math.floor(left));
    const endX = Math.min(width, right);
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
      for (let x = firstX; x < endX; x++) this.#mix(y * width + x, luma, coverage(x, y));
    }
    return this;
  }

  #mix(at: number, luma: number, opacity: number) {
    this.pixels[at] = this.pixels[at]! * (1 - opacity) + luma * opacity + 0.5;
  }
}

/** What a decoder would deliver: video luma runs from 16 to 235. */
function toLuma(grey: number) {
  return Math.round(16 + (grey * 219) / 255);
}

/** Part of an ellipse, clockwise from three o'clock, in degrees. */
export function arc(x: number, y: number, across: number, down: number, from: number, to: number): Path {
  return Array.from({ length: 17 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 16) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  });
}

function distanceTo(path: Path, x: number, y: number) {
  let nearest = Infinity;
  path.forEach(([fromX, fromY], index) => {
    const [toX, toY] = path[index + 1] ?? [fromX, fromY];
    const dx = toX - fromX;
    const dy = toY - fromY;
    const along = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, Math.hypot(fromX + along * dx - x, fromY + along * dy - y));
  });
  return nearest;
}
