import { isLauncher, isPaymentApp } from "./apps.ts";
import { idWordsOf, isTabId } from "./ids.ts";
import { hasPrice } from "./prices.ts";
import { lengthOf } from "./tokens.ts";
import {
  ancestorsOf,
  hasButtonRole,
  isBeside,
  linesOf,
  windowOf,
  within,
  type Line,
  type View,
} from "./views.ts";
import { find } from "./vocabulary.ts";
import {
  classesOfStatement,
  isDismissal,
  isGrave,
  longLabel,
  mentions,
  saysOnly,
  shortLabel,
  wordsOf,
} from "./words.ts";

/** More, side by side, are tabs or filters. */
const buttonsInLine = 3;
/** The most lines that a dialog or a sheet has. */
const dialogLines = 12;
/** Bounds the work on a screen of any size. */
const maxLines = 300;

const maskedCard = /[•*·●x]{2}\s?\d{4}(?!\d)/;
const alarmingIds = ["danger", "destructive"];

/** What a window is about, whatever is touched in it. */
interface Stakes {
  /** It is as short as a dialog, and speaks of paying or deleting. */
  isWarning: boolean;
  /** It states a sum, shows a card or asks for an amount. */
  isStated: boolean;
  /** It has prices or speaks of paying or deleting somewhere, as a shop's shelf or a choice of plans does. */
  isMentioned: boolean;
}

const stakesByWindow = new WeakMap<View, Stakes>();

/**
 * Whether a control with no class may still pay or delete. No list has every verb, so this goes by what is around
 * it, and lets only words that are known to be harmless pass.
 */
export function isAtStake(view: View, lines: readonly Line[]): boolean {
  const texts = [...new Set(lines.map(({ text }) => text))];
  if (!isCommand(view, lines, texts) || texts.some(isDismissal)) return false;
  const { isWarning, isStated, isMentioned } = stakesOf(windowOf(view));
  // Under a warning, "Forget history" is no way to the history.
  const says = isWarning ? saysOnly : mentions;
  if (texts.some((text) => says(text, find.navigation) || says(text, find.search))) return false;
  if (isWarning || isStated || (isMentioned && isWide(view)) || isPaymentApp(view.node.package)) return true;

  const id = idWordsOf(view);
  return (
    id.some((word) => alarmingIds.includes(word)) ||
    [...texts, id.join(" ")].some((name) => speaksOfStakes(name) || mentions(name, find.valuables))
  );
}

/** A button by its role or its shape, and no row, tab, switch, dropdown or key. */
function isCommand(view: View, lines: readonly Line[], texts: string[]): boolean {
  const { checkable, selected, className, package: app } = view.node;
  if (checkable || selected || className.endsWith("Spinner") || isLauncher(app)) return false;
  const length = Math.max(...texts.map((text) => lengthOf(wordsOf(text))));
  if (texts.length > 2 || length === 0 || length > longLabel) return false;
  // A title with a line under it is a row.
  const shown = lines.filter(({ text, view: { node } }) => node.text.includes(text) && !hasPrice(text));
  const hasShape =
    view.takesTouch &&
    shown.length <= 1 &&
    length <= shortLabel &&
    isLow(view) &&
    !(view.inList && widthOf(view) === widthOf(windowOf(view))) &&
    lines.every((line) => isCentred(line.view, view));
  return (hasButtonRole(view) || hasShape) && !isTab(view);
}

function speaksOfStakes(text: string): boolean {
  return classesOfStatement(text, true).some(isGrave);
}

function stakesOf(window: View): Stakes {
  const known = stakesByWindow.get(window);
  if (known) return known;

  const views = within(window);
  // From the end, where a long page has its total.
  const lines = views.flatMap(linesOf).slice(-maxLines);
  // What another control says is its own offer, but an option is for the button to carry out.
  const stated = lines.filter(({ view }) => !isInControl(view)).map(({ text }) => text);
  const asksAmount = views
    .filter(({ node }) => node.editable)
    .some((field) =>
      [field.node.hint, field.node.description, idWordsOf(field).join(" ")].some((name) =>
        mentions(name, find.total),
      ),
    );
  const speaks = stated.some(speaksOfStakes);
  const stakes = {
    isWarning: speaks && lines.length <= dialogLines,
    isStated: asksAmount || stated.some(showsMoney),
    isMentioned: speaks || lines.some(({ text }) => showsMoney(text)),
  };
  stakesByWindow.set(window, stakes);
  return stakes;
}

function showsMoney(text: string): boolean {
  return hasPrice(text) || maskedCard.test(text) || saysOnly(text, find.total);
}

function isInControl(view: View): boolean {
  // A page may take touches as a whole.
  const half = heightOf(windowOf(view)) / 2;
  return [view, ...ancestorsOf(view)].some(
    (outer) => outer.takesTouch && !outer.node.checkable && heightOf(outer) < half,
  );
}

/** One of a line of like controls: a long one, or one of which another is selected. */
function isTab(view: View): boolean {
  if (isTabId(idWordsOf(view))) return true;
  const line = within(ancestorsOf(view).slice(0, 2).at(-1) ?? view).filter(
    (other) => isBeside(other.node.bounds, view.node.bounds) && heightOf(other) === heightOf(view),
  );
  const places = new Set(line.filter(({ takesTouch }) => takesTouch).map(({ node }) => node.bounds[0]));
  return places.size > buttonsInLine || line.some(({ node }) => node.selected);
}

/** A row's text starts at its edge, and a button's stands in its middle. */
function isCentred(text: View, box: View): boolean {
  const [left, , right] = box.node.bounds;
  const [start, , end] = text.node.bounds;
  return Math.abs(start - left - (right - end)) <= (right - left) * 0.25;
}

function isLow(view: View): boolean {
  return heightOf(view) <= Math.min(widthOf(view), widthOf(windowOf(view)) * 0.25);
}

/** As a screen's main button is. */
function isWide(view: View): boolean {
  return widthOf(view) >= widthOf(windowOf(view)) * 0.4;
}

function widthOf({ node: { bounds } }: View): number {
  return bounds[2] - bounds[0];
}

function heightOf({ node: { bounds } }: View): number {
  return bounds[3] - bounds[1];
}
