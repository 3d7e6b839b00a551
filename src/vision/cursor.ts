import type { Bounds } from "../core/geometry.ts";
import { contains, enclose, grow, type Region } from "./regions.ts";

/** How far a cell moved in brightness, or in one part of its colour. */
export type Shift = (cell: number) => number;

/** The cells of a region that changed in brightness, or in one part of their colour. */
export type Trace = Region & { shift: Shift };

/** Colour is coded at half the resolution, so a cursor's can spill into the cells beside it. */
const spillCells = 1;

/** A screen has one cursor. It appears, vanishes or does both by moving; any other thin bars are content. */
export function withoutCursor(
  regions: Region[],
  columns: number,
  tracesOf: (region: Region) => Trace[],
): Region[] {
  const directions = regions.map((region) => {
    if (!fitsCursor(region.bounds, 2 * spillCells)) return 0;
    const whole = tracesOf(region).filter(({ bounds }) => contains(grow(bounds, spillCells), region.bounds));
    return whole.map((trace) => barDirection(trace, columns)).find((direction) => direction !== 0) ?? 0;
  });
  const bars = directions.filter((direction) => direction !== 0);
  const isOneCursor = new Set(bars).size === bars.length;
  return isOneCursor ? regions.filter((_, index) => directions[index] === 0) : regions;
}

export function isCursorSized(regions: readonly Region[]): boolean {
  return fitsCursor(enclose(regions.map(({ bounds }) => bounds)), spillCells);
}

function fitsCursor([left, top, right, bottom]: Bounds, spare: number): boolean {
  return right - left <= 2 + spare && bottom - top >= 5 && bottom - top <= 18 + spare;
}

/** 1 or -1 for a thin upright bar, equally strong nearly all the way down. 0 for a glyph, which is wider or uneven. */
function barDirection({ bounds, cells, shift }: Trace, columns: number): number {
  if (!fitsCursor(bounds, 0)) return 0;
  const [left, top, right, bottom] = bounds;
  const direction = Math.sign(shift(cells[0] ?? 0));
  if (cells.some((cell) => Math.sign(shift(cell)) !== direction)) return 0;
  const strengths: number[] = [];
  for (let y = top + 1; y < bottom - 1; y++) {
    const cell = y * columns + left;
    strengths.push(Math.abs(shift(cell) + (right - left > 1 ? shift(cell + 1) : 0)));
  }
  const strongest = Math.max(...strengths);
  const weaker = strengths.filter((strength) => strongest - strength > Math.max(12, strongest * 0.25));
  // In an empty field the hint's first letter is drawn over the cursor, and its crossbar hides a row or two.
  // In a short bar, a weak row is more likely the gap in an "i".
  return weaker.length <= (strengths.length >= 8 ? 2 : 0) ? direction : 0;
}
