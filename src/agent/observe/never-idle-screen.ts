import type { Bounds } from "../../core/geometry.ts";
import { isNewPage } from "../../vision/difference.ts";
import type { LumaGrid } from "../../vision/luma-grid.ts";
import { overlaps } from "../../vision/regions.ts";

/**
 * A screen that gave no tree because it never idles. It is identified by its pixels, because many apps show
 * all their pages in one activity.
 */
export interface NeverIdleScreen {
  grid: LumaGrid;
  /** The animated areas, in grid cells. */
  moving: readonly Bounds[];
}

/** Whether another page has replaced it, or some of its motion has stopped. */
export function mayIdleNow(neverIdle: NeverIdleScreen, grid: LumaGrid, moving: readonly Bounds[]): boolean {
  const hasStopped = neverIdle.moving.some((was) => !moving.some((area) => overlaps(area, was)));
  return hasStopped || isNewPage(neverIdle.grid, grid, neverIdle.moving);
}
