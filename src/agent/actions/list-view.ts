import { elementsOf, type TreeElement } from "../../android/tree/elements.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import type { ActionOf } from "../../core/actions.ts";
import { areaOf, heightOf, intersection, type Bounds } from "../../core/geometry.ts";
import { cellsUnder } from "../../vision/difference.ts";
import type { Snapshot } from "../observe/snapshot.ts";

type Scroll = ActionOf<"scroll">;

/** As a share of the screen's height. Less room than this is a row's own padding. */
const thinnestFooter = 0.05;
/** The whole text, since a row may also be named "Loading dock". */
const loadingText =
  /^(?:loading(?: more.{0,20}|.{0,20}(?:…|\.{3}))?|please wait|正在加载.{0,4}|.{0,4}加载中)[\s.…]*$/iu;
/** For each side to reveal: its index in bounds, and which way it lies. */
const sides = {
  left: { edge: 0, sign: -1 },
  up: { edge: 1, sign: -1 },
  right: { edge: 2, sign: 1 },
  down: { edge: 3, sign: 1 },
} as const;

export function isAtEnd({ node }: TreeElement, { direction }: Scroll): boolean {
  return (sides[direction].sign > 0 ? node.canScrollForward : node.canScrollBackward) === false;
}

/** What one observation tells of the list that a scroll moves. None of it proves that no more rows will come. */
export class ListView {
  readonly #action: Scroll;
  readonly #snapshot: Snapshot;
  readonly #list: TreeElement | undefined;
  readonly #nodes: TreeNode[];
  readonly #elements: TreeElement[];

  constructor(action: Scroll, tree: Hierarchy, snapshot: Snapshot, list: TreeElement | undefined) {
    this.#action = action;
    this.#snapshot = snapshot;
    this.#list = list;
    this.#nodes = flatten(tree.roots).filter(({ visible }) => visible);
    // A banner that changes beside the list is no sign that the list has moved.
    this.#elements = elementsOf(tree, snapshot.facts.screen).filter(
      ({ bounds }) => !list || intersection(bounds, list.bounds),
    );
  }

  get hasList(): boolean {
    return this.#nodes.some(({ scrollable }) => scrollable);
  }

  get saysItEnds(): boolean {
    return this.#list !== undefined && isAtEnd(this.#list, this.#action);
  }

  get saysItGoesOn(): boolean {
    return this.#list !== undefined && this.#list.node.canScrollForward !== null && !this.saysItEnds;
  }

  /** Whether the side that is scrolled to has a spinner, words that say so, or an animation after the last text. */
  get isLoading(): boolean {
    const { facts, frame, ambient } = this.#snapshot;
    const bar = this.#onlyProgressBar;
    // A wide bar near the top rather counts the steps of a form.
    const isSpinner = (bounds: Bounds): boolean =>
      this.#action.direction === "down" || areaOf(bounds) < 2 * heightOf(bounds) ** 2;
    const says = ({ text, description, editable }: TreeNode): boolean =>
      !editable && [text, description].some((words) => loadingText.test(words.trim()));
    const footer = this.#blankFooter;
    const cells = footer && cellsUnder(footer, facts.screen, frame.grid);
    return (
      (bar !== undefined && this.#liesAhead(bar) && isSpinner(bar.bounds)) ||
      this.#nodes.some((node) => says(node) && this.#liesAhead(node)) ||
      // An animation that reaches up among the rows is a row's own.
      ambient.some((area) => cells && areaOf(intersection(area, cells) ?? [0, 0, 0, 0]) > areaOf(area) / 2)
    );
  }

  /** Whether something shows that may stand for rows to come, and may as well be part of the page. */
  get mayBeLoading(): boolean {
    return this.#onlyProgressBar !== undefined || this.#blankFooter !== undefined;
  }

  /** The tree tells a list's end better than pixels do, which an animation or a glow at the edge also changes. */
  get layout(): string {
    // Once the list says that it has ended, a countdown or a clock that goes on is no sign that it moved.
    if (this.saysItEnds) return this.layoutWithoutNumbers;
    return this.#describe(({ label, bounds }) => [label, bounds]);
  }

  get layoutWithoutNumbers(): string {
    return this.#describe(({ label, bounds }) => [label.replace(/\d+/g, ""), bounds[1]]);
  }

  /** Rows that are alike, or differ only in their numbers, can come to lie as earlier ones did. */
  hasShiftedFrom(earlier: ListView): boolean {
    const { edge } = sides[this.#action.direction];
    const shifted = this.#elements.filter(({ label, bounds }) => {
      const alike = earlier.#elements.filter((other) => other.label === label);
      return alike.length > 0 && alike.every((other) => other.bounds[edge] !== bounds[edge]);
    });
    return shifted.length > 1;
  }

  #describe(row: (element: TreeElement) => unknown): string {
    // Rows that arrive out of view change only what their list says of itself.
    const rows = this.#elements.map((element) => [row(element), isAtEnd(element, this.#action)]);
    return JSON.stringify([rows, this.isLoading]);
  }

  /** Several belong to the list's rows. */
  get #onlyProgressBar(): TreeNode | undefined {
    const [bar, other] = this.#nodes.filter(({ className }) => className.endsWith("ProgressBar"));
    return other ? undefined : bar;
  }

  /** The room after the list's last text. Skeleton rows and a spinner that the app draws have no words, or no node. */
  get #blankFooter(): Bounds | undefined {
    const list = this.#list;
    if (!list) return undefined;
    const { edge, sign } = sides[this.#action.direction];
    const reaches = flatten(list.node.children)
      .filter(
        ({ visible, text, description, bounds }) => visible && (text || description) && areaOf(bounds) > 0,
      )
      .map(({ bounds }) => sign * bounds[edge]);
    if (reaches.length === 0) return list.bounds;
    const last = Math.max(...reaches);
    if (sign * list.bounds[edge] - last < thinnestFooter * this.#snapshot.facts.screen.height)
      return undefined;
    const footer: [...Bounds] = [...list.bounds];
    footer[(edge + 2) % 4] = sign * last;
    return footer;
  }

  #liesAhead({ bounds }: TreeNode): boolean {
    const { edge, sign } = sides[this.#action.direction];
    const { width, height } = this.#snapshot.facts.screen;
    return sign * (bounds[edge] - (edge % 2 === 0 ? width : height) / 2) > 0;
  }
}
