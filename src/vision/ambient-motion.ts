import type { Bounds } from "../core/geometry.ts";
import { changedRegions } from "./difference.ts";
import type { Frame } from "./frame.ts";
import { comparable } from "./luma-grid.ts";
import { contains, enclose, grow, overlaps, paint, takeRegions } from "./regions.ts";

const memoryMs = 3000;
/** Motion is ambient once it has gone on this long, which a page transition does not. */
const sustainedMs = 700;
const minChanges = 3;
/** Areas this close are joined, to cover the still patches inside a moving picture. */
const marginCells = 3;
/** A change over this share of the screen is ambient only if changes about as wide keep coming. */
const transitionShare = 0.3;

/** Bounds in cells, with the longest that frames showed them still: 0 for a video, a second for a timer. */
export type MovingArea = Bounds & { readonly longestPauseMs?: number };

interface Change {
  at: number;
  /** When the frame before it was shown. */
  previousAt: number;
  areas: Bounds[];
  /** The cells in the rectangle around all that changed. */
  extent: number;
}

/** Tracks what moves with no one touching the phone: a video, a spinner, a ticking timer. */
export class AmbientMotion {
  #last: Frame | undefined;
  #newestAt = 0;
  #changes: Change[] = [];

  /** The frame with which the screen last changed. */
  get lastChange(): Frame | undefined {
    return this.#last;
  }

  add(frame: Frame): void {
    const previousAt = this.#newestAt;
    this.#newestAt = frame.shownAt;
    if (!this.#last || !comparable(this.#last.grid, frame.grid)) {
      this.#changes = [];
      this.#last = frame;
      return;
    }
    const regions = changedRegions(this.#last.grid, frame.grid);
    // Keeping the older frame lets a slow fade add up until it counts.
    if (regions.length === 0) return;
    const areas = regions.map(({ bounds }) => grow(bounds, marginCells));
    this.#last = frame;
    this.#changes = this.#changes.filter(({ at }) => frame.shownAt - at <= memoryMs);
    this.#changes.push({ at: frame.shownAt, previousAt, areas, extent: cellsIn(areas) });
  }

  /** The screen came to rest outside these areas, so whatever else moved was caused by the action. */
  keepOnly(ambient: readonly Bounds[]): void {
    this.#changes = this.#changes
      .map(({ areas, ...change }) => ({
        ...change,
        areas: areas.filter((area) => ambient.some((kept) => contains(grow(kept, marginCells), area))),
      }))
      .filter(({ areas }) => areas.length > 0);
  }

  /** The areas, in cells, that have been moving for a while and still are. */
  areas(now: number): MovingArea[] {
    if (!this.#last || this.#changes.length < minChanges) return [];
    const { columns, cells } = this.#last.grid;
    // A transition touches a playing video, and would otherwise join its area and hide the whole screen.
    const changes = this.#changes.filter(({ extent }) => {
      if (extent < cells.length * transitionShare) return true;
      const alike = this.#changes.filter((other) => other.extent >= extent / 2);
      return isSustained(alike, now);
    });
    const marks = new Uint8Array(cells.length);
    for (const area of changes.flatMap(({ areas }) => areas)) paint(marks, columns, area, 1);
    return takeRegions(marks, columns).flatMap(({ bounds }) => {
      const inside = this.#changes.filter(({ areas }) => areas.some((area) => overlaps(area, bounds)));
      return isSustained(inside, now)
        ? [Object.assign(bounds, { longestPauseMs: longestPause(inside) })]
        : [];
    });
  }
}

function isSustained(changes: readonly Change[], now: number): boolean {
  const lastAt = changes.at(-1)?.at ?? 0;
  const span = lastAt - (changes[0]?.at ?? 0);
  const overdue = now - lastAt > Math.max(300, (2 * span) / (changes.length - 1));
  return changes.length >= minChanges && span >= sustainedMs && !overdue;
}

function longestPause(changes: readonly Change[]): number {
  return Math.max(
    0,
    ...changes.map(({ previousAt }, index) => previousAt - (changes[index - 1]?.at ?? Infinity)),
  );
}

function cellsIn(areas: readonly Bounds[]): number {
  const [left, top, right, bottom] = enclose(areas);
  return (right - left) * (bottom - top);
}
