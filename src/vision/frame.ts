import type { Size } from "../core/geometry.ts";
import type { LumaGrid } from "./luma-grid.ts";

/** One picture of the screen, reduced to what comparisons need. */
export interface Frame {
  readonly grid: LumaGrid;
  readonly size: Size;
  /** When the phone showed it, on our clock. It may have arrived later. */
  readonly shownAt: number;
}
