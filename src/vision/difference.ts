import type { Bounds, Size } from "../core/geometry.ts";
import { comparable, type LumaGrid } from "./luma-grid.ts";
import { enclose, paint, takeRegions, type Region } from "./regions.ts";

/** Chromium's H.264 encoder moved a cell by at most 6, and one changed digit by over 100. */
const noiseLevel = 12;
/** A few cells count only when one of them moves this much; a wider area counts however faint. */
const clearLevel = 28;
const wideAreaCells = 12;

/** The rows that the status bar covers. Its clock and icons change by themselves. */
export function statusBarRows({ columns, rows }: LumaGrid): number {
  return Math.round(columns > rows ? columns * 0.03 : rows * 0.04);
}

/** Where two screens differ, leaving out noise, the status bar, a text cursor and the ignored areas. */
export function changedRegions(before: LumaGrid, after: LumaGrid, ignored: readonly Bounds[] = []): Region[] {
  if (!comparable(before, after)) {
    return [{ bounds: [0, 0, after.columns, after.rows], cells: Array.from(after.cells.keys()) }];
  }
  const { columns } = after;
  const distance = (cell: number): number => Math.abs((before.cells[cell] ?? 0) - (after.cells[cell] ?? 0));
  const marks = new Uint8Array(after.cells.length);
  for (let cell = statusBarRows(after) * columns; cell < marks.length; cell++) {
    if (distance(cell) > noiseLevel) marks[cell] = 1;
  }
  for (const bounds of ignored) paint(marks, columns, bounds, 0);
  const regions = takeRegions(marks, columns).filter(
    ({ cells }) => cells.length >= wideAreaCells || cells.some((cell) => distance(cell) >= clearLevel),
  );
  // A screen has one cursor, so several thin bars are content.
  const cursors = regions.filter((region) => isCursor(region, columns, distance));
  return cursors.length === 1 ? regions.filter((region) => region !== cursors[0]) : regions;
}

/** A ripple or a toggle stays inside one control. A page changes much, over a good part of the height. */
export function isNewPage(before: LumaGrid, after: LumaGrid, ignored: readonly Bounds[]): boolean {
  const regions = changedRegions(before, after, ignored);
  const [, top, , bottom] = enclose(regions.map(({ bounds }) => bounds));
  const changedCells = regions.reduce((sum, { cells }) => sum + cells.length, 0);
  return bottom - top > after.rows * 0.3 && changedCells > after.cells.length * 0.02;
}

/** The share of the cells inside the bounds that changed, from 0 to 1. */
export function shareChanged(regions: readonly Region[], columns: number, bounds: Bounds): number {
  const [left, top, right, bottom] = bounds;
  let inside = 0;
  for (const { cells } of regions) {
    for (const cell of cells) {
      const x = cell % columns;
      const y = (cell - x) / columns;
      if (x >= left && x < right && y >= top && y < bottom) inside++;
    }
  }
  return inside / Math.max(1, (right - left) * (bottom - top));
}

/** The cells that bounds on a surface of the given size touch. */
export function cellsUnder([left, top, right, bottom]: Bounds, surface: Size, grid: LumaGrid): Bounds {
  const across = grid.columns / surface.width;
  const down = grid.rows / surface.height;
  return [
    Math.max(0, Math.floor(left * across)),
    Math.max(0, Math.floor(top * down)),
    Math.min(grid.columns, Math.ceil(right * across)),
    Math.min(grid.rows, Math.ceil(bottom * down)),
  ];
}

/** A cursor is a thin upright bar, equally strong all the way down. A glyph is wider, or uneven. */
function isCursor({ bounds }: Region, columns: number, distance: (cell: number) => number): boolean {
  const [left, top, right, bottom] = bounds;
  if (right - left > 2 || bottom - top < 5 || bottom - top > 18) return false;
  const strengths: number[] = [];
  for (let y = top + 1; y < bottom - 1; y++) {
    strengths.push(distance(y * columns + left) + (right - left > 1 ? distance(y * columns + left + 1) : 0));
  }
  const strongest = Math.max(...strengths);
  return strongest - Math.min(...strengths) <= Math.max(noiseLevel, strongest * 0.25);
}

/** Whether the cells inside the bounds show nothing but background. */
export function isFlat({ columns, cells }: LumaGrid, [left, top, right, bottom]: Bounds): boolean {
  const first = cells[top * columns + left] ?? 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++)
      if (Math.abs((cells[y * columns + x] ?? 0) - first) > clearLevel) return false;
  }
  return true;
}
