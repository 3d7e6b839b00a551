import { sameSize, type Bounds, type Point, type Size } from "../core/geometry.ts";
import type { Patch } from "../core/records/recorded-input.ts";
import { statusBarRows } from "./difference.ts";
import type { LumaGrid } from "./luma-grid.ts";

/** Brightness at a grid's finest, row by row. */
export interface Picture extends Size {
  luma: Uint8Array;
}

/** One changed digit moves a quarter of a cell by more. Codec noise above this only causes an extra tree dump. */
const strokeLevel = 40;
/** A dialog's scrim, or a control that is greyed out, moves many points a little. */
const tintLevel = 5;
const thumbnailCells = 6;

export function pictureOf({ columns, rows, cells, quarters }: LumaGrid): Picture {
  if (!quarters) return { width: columns, height: rows, luma: cells };
  const width = columns * 2;
  const luma = new Uint8Array(quarters.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const topLeft = cell * 4 - (cell % columns) * 2;
    for (let part = 0; part < 4; part++)
      luma[topLeft + (part & 1) + (part >> 1) * width] = quarters[cell * 4 + part] ?? 0;
  }
  return { width, height: rows * 2, luma };
}

/** What the grid shows within bounds that were measured on a surface of another size. */
export function cutPatch(grid: LumaGrid, [left, top, right, bottom]: Bounds, surface: Size): Patch {
  const picture = pictureOf(grid);
  const { width, height } = picture;
  const bounds: Bounds = [
    Math.max(0, Math.floor((left * width) / surface.width)),
    Math.max(0, Math.floor((top * height) / surface.height)),
    Math.min(width, Math.ceil((right * width) / surface.width)),
    Math.min(height, Math.ceil((bottom * height) / surface.height)),
  ];
  return { bounds, of: { width, height }, luma: crop(picture, bounds), origin: grid.origin };
}

/** Whether the screen shows the very same thing in the very same place. */
export function showsPatch(grid: LumaGrid, patch: Patch): boolean {
  const picture = pictureOf(grid);
  if (grid.origin !== patch.origin || !sameSize(picture, patch.of)) return false;
  return isAlike(crop(picture, patch.bounds), patch.luma, strokeLevel);
}

export function hasDetail({ luma }: Pick<Picture, "luma">): boolean {
  const mean = luma.reduce((sum, value) => sum + value, 0) / luma.length;
  return luma.filter((value) => Math.abs(value - mean) >= strokeLevel / 2).length > luma.length * 0.03;
}

/**
 * The whole screen below the status bar, coarsely: enough to tell whether Back led to where one had been. Its
 * brightness comes first, and then the two parts of its colour.
 */
export function thumbnailOf(grid: LumaGrid): Uint8Array {
  const { columns, rows, cells, colour = [] } = grid;
  const top = statusBarRows(grid);
  const size = { width: columns, height: rows - top };
  return Uint8Array.from(
    [cells, ...colour].flatMap((levels) => [
      ...resize({ ...size, luma: levels.subarray(top * columns) }, 1 / thumbnailCells).luma,
    ]),
  );
}

/** Stored thumbnails may have no colour, and then compare by their brightness. */
export function isSameThumbnail(a: Uint8Array, b: Uint8Array): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const other = longer.length === shorter.length * 3 ? longer.subarray(0, shorter.length) : longer;
  return isAlike(shorter, other, strokeLevel / 4);
}

/** Each new point is the mean of those that it covers. */
export function resize({ width, height, luma }: Picture, scale: number): Picture {
  const size = {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
  const across = width / size.width;
  const down = height / size.height;
  const meanAround = ({ x, y }: Point): number => {
    const left = x * across;
    const top = y * down;
    let sum = 0;
    for (let row = Math.floor(top); row < Math.min(height, top + down); row++) {
      const rowShare = Math.min(row + 1, top + down) - Math.max(row, top);
      for (let column = Math.floor(left); column < Math.min(width, left + across); column++) {
        const share = Math.min(column + 1, left + across) - Math.max(column, left);
        sum += (luma[row * width + column] ?? 0) * share * rowShare;
      }
    }
    return Math.round(sum / (across * down));
  };
  const points = Uint8Array.from({ length: size.width * size.height }, (_, at) =>
    meanAround({ x: at % size.width, y: Math.floor(at / size.width) }),
  );
  return { ...size, luma: points };
}

export function crop({ width, luma }: Picture, [left, top, right, bottom]: Bounds): Uint8Array {
  const span = Math.max(0, right - left);
  const cut = new Uint8Array(span * Math.max(0, bottom - top));
  for (let y = top; y < bottom; y++)
    cut.set(luma.subarray(y * width + left, y * width + left + span), (y - top) * span);
  return cut;
}

function isAlike(a: Uint8Array, b: Uint8Array, limit: number): boolean {
  if (a.length !== b.length || a.length === 0) return false;
  let total = 0;
  for (let at = 0; at < a.length; at++) {
    const distance = Math.abs((a[at] ?? 0) - (b[at] ?? 0));
    if (distance >= limit) return false;
    total += distance;
  }
  return total < tintLevel * a.length;
}
