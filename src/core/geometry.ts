export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Left, top, right and bottom. Right and bottom are exclusive. */
export type Bounds = readonly [number, number, number, number];

/** Actions address the screen from 0 to this on both axes, whatever its size. */
export const maxCoordinate = 999;

export const coordinateSpace: Size = { width: maxCoordinate + 1, height: maxCoordinate + 1 };

/** A point together with the size of the surface that it was measured on. */
export interface Position extends Point {
  within: Size;
}

/** The same place on a surface of another size: first pixel to first pixel, last to last. */
export function project({ x, y, within }: Position, onto: Size): Point {
  const scale = (value: number, from: number, to: number): number =>
    Math.round((value * (to - 1)) / Math.max(1, from - 1));
  return { x: scale(x, within.width, onto.width), y: scale(y, within.height, onto.height) };
}

export function isLandscape({ width, height }: Size): boolean {
  return width > height;
}

/** Swaps the sides if needed to match the orientation of `like`. */
export function orient(size: Size, like: Size): Size {
  return isLandscape(size) === isLandscape(like) ? size : { width: size.height, height: size.width };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function centreOf([left, top, right, bottom]: Bounds): Point {
  return { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2) };
}

export function contains([left, top, right, bottom]: Bounds, { x, y }: Point): boolean {
  return left <= x && x < right && top <= y && y < bottom;
}

export function widthOf([left, , right]: Bounds): number {
  return right - left;
}

export function heightOf([, top, , bottom]: Bounds): number {
  return bottom - top;
}

export function areaOf(bounds: Bounds): number {
  return Math.max(0, widthOf(bounds)) * Math.max(0, heightOf(bounds));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Null when they share no pixel. */
export function intersection(a: Bounds, b: Bounds): Bounds | null {
  const shared: Bounds = [
    Math.max(a[0], b[0]),
    Math.max(a[1], b[1]),
    Math.min(a[2], b[2]),
    Math.min(a[3], b[3]),
  ];
  return areaOf(shared) > 0 ? shared : null;
}
