import { elementsOf, lineOf } from "../../android/tree/elements.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { intersection, type Bounds, type Size } from "../../core/geometry.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { quote } from "../../core/messages/template.ts";

/** About 4,000 tokens, and as many again for a model that copies the rows. */
const maxLength = 12_000;
const maxLineLength = 1000;
/** A row that the upper edge cuts may read differently in this many lines. */
const maxCutLines = 3;

/** The text of overlapping screens, each line once and in its order, for a planner that does not see those screens. */
export class PassedText {
  readonly #lines: string[] = [];
  readonly #area: Bounds | undefined;
  #previous: string[] = [];

  /** Only what shows in the area is read, if one is given. */
  constructor(area?: Bounds) {
    this.#area = area;
  }

  get isFull(): boolean {
    return this.#quoted().join(" ").length >= maxLength;
  }

  /** A line that two rows share stays in both: only what overlaps the screen before is left out. */
  add(tree: Hierarchy, screen: Size): void {
    const whole = elementsOf(tree, screen)
      .filter(({ bounds }) => !this.#area || intersection(bounds, this.#area))
      .map(lineOf)
      .filter(Boolean);
    // A heading or a bottom bar stays in place, and must not be taken for the overlap.
    const heading = sharedStart(this.#previous, whole);
    const [previous, lines] = [this.#previous.slice(heading), whole.slice(heading)];
    const bar = sharedStart(previous.toReversed(), lines.toReversed());
    const { start, end, endInPrevious } = overlapOf(previous, lines.slice(0, lines.length - bar));
    const cutAtTop = lines.slice(0, start).filter((line) => !previous.some((known) => known.includes(line)));
    const cutAtBottom = previous[endInPrevious];
    if (
      cutAtBottom !== undefined &&
      cutAtBottom === this.#lines.at(-1) &&
      lines[end]?.startsWith(cutAtBottom)
    )
      this.#lines.pop();
    // The last stroke of a list may bring nothing new.
    if (bar < lines.length) this.#lines.push(...cutAtTop, ...lines.slice(end));
    this.#previous = whole;
  }

  /** The last screen may go over the limit, but not without bound. */
  describe(): Note {
    let room = 2 * maxLength;
    const all = this.#quoted();
    const shown = all.filter((line) => (room -= line.length + 1) >= 0);
    const texts = shown.join(" ");
    const leftOut = all.length - shown.length;
    return leftOut > 0 ? note("detail.textCut", { texts, leftOut }) : note("detail.text", { texts });
  }

  #quoted(): string[] {
    return this.#lines.map((line) => quote(line, maxLineLength));
  }
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const differsAt = a.findIndex((line, at) => line !== b[at]);
  return differsAt === -1 ? a.length : differsAt;
}

/** The longest run of lines that both have, and that begins near the top of the later screen. */
function overlapOf(
  previous: readonly string[],
  lines: readonly string[],
): { start: number; end: number; endInPrevious: number } {
  let best = { start: 0, end: 0, endInPrevious: previous.length };
  let lengths: number[] = [];
  for (const [at, line] of lines.entries()) {
    const earlier = lengths;
    lengths = previous.map((known, index) => (known === line ? (earlier[index - 1] ?? 0) + 1 : 0));
    const longest = Math.max(0, ...lengths);
    if (longest > best.end - best.start && at + 1 - longest <= maxCutLines)
      best = { start: at + 1 - longest, end: at + 1, endInPrevious: lengths.lastIndexOf(longest) + 1 };
  }
  return best;
}
