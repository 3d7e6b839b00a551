import { enclose, type Region } from "./regions.ts";

/** How much lighter a cell became; negative when it became darker. */
type Shift = (cell: number) => number;

/** A screen has one cursor. It appears, vanishes or does both by moving; any other thin bars are content. */
export function withoutCursor(regions: Region[], columns: number, shift: Shift): Region[] {
  const directions = regions.map((region) => barDirection(region, columns, shift));
  const bars = directions.filter((direction) => direction !== 0);
  const isOneCursor = new Set(bars).size === bars.length;
  return isOneCursor ? regions.filter((_, index) => directions[index] === 0) : regions;
}

export function isCursorSized(regions: readonly Region[]): boolean {
  const [left, top, right, bottom] = enclose(regions.map(({ bounds }) => bounds));
  return right - left <= 2 && bottom - top >= 5 && bottom - top <= 18;
}

/** 1 or -1 for a thin upright bar, equally strong nearly all the way down. 0 for a glyph, which is wider or uneven. */
function barDirection(region: Region, columns: number, shift: Shift): number {
  if (!isCursorSized([region])) return 0;
  const { bounds, cells } = region;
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
  // In a short bar, a weak row is rather the gap in an "i".
  return weaker.length <= (strengths.length >= 8 ? 2 : 0) ? direction : 0;
}
