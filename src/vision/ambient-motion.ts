import type { Bounds } from "../core/geometry.ts";
import { changedRegions } from "./difference.ts";
import type { Frame } from "./frame.ts";
import { comparable } from "./luma-grid.ts";
import { grow, paint, takeRegions } from "./regions.ts";

const memoryMs = 3000;
/** Motion is ambient once it has gone on this long, which a page transition does not. */
const sustainedMs = 700;
const minChanges = 3;
/** Bridges the still patches inside a moving picture. */
const marginCells = 3;

interface Change {
  at: number;
  areas: Bounds[];
}

/** Knows what moves with no one touching the phone: a video, a spinner, a ticking timer. */
export class AmbientMotion {
  #last: Frame | undefined;
  #changes: Change[] = [];

  add(frame: Frame): void {
    if (!this.#last || !comparable(this.#last.grid, frame.grid)) {
      this.#changes = [];
      this.#last = frame;
      return;
    }
    const regions = changedRegions(this.#last.grid, frame.grid);
    // Keeping the older frame lets a slow fade add up until it counts.
    if (regions.length === 0) return;
    this.#last = frame;
    this.#changes = this.#changes.filter(({ at }) => frame.shownAt - at <= memoryMs);
    this.#changes.push({ at: frame.shownAt, areas: regions.map(({ bounds }) => grow(bounds, marginCells)) });
  }

  /** The screen came to rest outside these areas, so whatever else moved was the action's doing. */
  keepOnly(ambient: readonly Bounds[]): void {
    this.#changes = this.#changes
      .map(({ at, areas }) => ({
        at,
        areas: areas.filter((area) => ambient.some((kept) => contains(grow(kept, marginCells), area))),
      }))
      .filter(({ areas }) => areas.length > 0);
  }

  /** The areas, in cells, that have been moving for a while and still are. */
  areas(now: number): Bounds[] {
    if (!this.#last || this.#changes.length < minChanges) return [];
    const { columns, cells } = this.#last.grid;
    const marks = new Uint8Array(cells.length);
    for (const area of this.#changes.flatMap(({ areas }) => areas)) paint(marks, columns, area, 1);
    return takeRegions(marks, columns)
      .map(({ bounds }) => bounds)
      .filter((bounds) => {
        const times = this.#changes
          .filter(({ areas }) => areas.some((a) => overlaps(a, bounds)))
          .map(({ at }) => at);
        const span = (times.at(-1) ?? 0) - (times[0] ?? 0);
        const overdue = now - (times.at(-1) ?? 0) > Math.max(300, (2 * span) / (times.length - 1));
        return times.length >= minChanges && span >= sustainedMs && !overdue;
      });
  }
}

function contains(outer: Bounds, inner: Bounds): boolean {
  return inner[0] >= outer[0] && inner[1] >= outer[1] && inner[2] <= outer[2] && inner[3] <= outer[3];
}

function overlaps(a: Bounds, b: Bounds): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}
