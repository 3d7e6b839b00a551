import { heightOf, widthOf } from "../../core/geometry.ts";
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
  isCritical,
  longLabel,
  mentions,
  saysOnly,
  shortLabel,
  wordsOf,
} from "./words.ts";

/** More buttons than this on one line are tabs or filters. */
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
 * Whether a control with no effect class may still pay or delete. No list has every verb, so this looks at
 * the rest of the screen, and clears only words that are known to be harmless.
 */
export function isAtStake(view: View, lines: readonly Line[]): boolean {
  const texts = [...new Set(lines.map(({ text }) => text))];
  if (!isCommand(view, lines, texts) || texts.some(isDismissal)) return false;
  const { isWarning, isStated, isMentioned } = stakesOf(windowOf(view));
  // Under a warning, a label such as "Forget history" is not navigation.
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
    !(view.inList && widthOf(view.node.bounds) === widthOf(windowOf(view).node.bounds)) &&
    lines.every((line) => isCentred(line.view, view));
  return (hasButtonRole(view) || hasShape) && !isTab(view);
}

function speaksOfStakes(text: string): boolean {
  return classesOfStatement(text, true).some(isCritical);
}

function stakesOf(window: View): Stakes {
  const known = stakesByWindow.get(window);
  if (known) return known;

  const views = within(window);
  // From the end, where a long page has its total.
  const lines = views.flatMap(linesOf).slice(-maxLines);
  // Another button's text describes only that button, but an option's text describes what this one will do.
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
  const half = heightOf(windowOf(view).node.bounds) / 2;
  return [view, ...ancestorsOf(view)].some(
    (outer) => outer.takesTouch && !outer.node.checkable && heightOf(outer.node.bounds) < half,
  );
}

/** Whether it is in a row of similar controls that is long or has another one selected. */
function isTab(view: View): boolean {
  if (isTabId(idWordsOf(view))) return true;
  const line = within(ancestorsOf(view).slice(0, 2).at(-1) ?? view).filter(
    (other) =>
      isBeside(other.node.bounds, view.node.bounds) &&
      heightOf(other.node.bounds) === heightOf(view.node.bounds),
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
  return (
    heightOf(view.node.bounds) <=
    Math.min(widthOf(view.node.bounds), widthOf(windowOf(view).node.bounds) * 0.25)
  );
}

/** A screen's main button is usually wide. */
function isWide(view: View): boolean {
  return widthOf(view.node.bounds) >= widthOf(windowOf(view).node.bounds) * 0.4;
}
