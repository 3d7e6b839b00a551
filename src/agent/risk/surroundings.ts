import type { EffectClass } from "../../core/records/approval.ts";
import { hasPrice } from "./prices.ts";
import { lengthOf } from "./tokens.ts";
import {
  ancestorsOf,
  gapBetween,
  isBeside,
  isButton,
  isSurface,
  linesOf,
  windowOf,
  within,
  type View,
} from "./views.ts";
import { find } from "./vocabulary.ts";
import { classesOfStatement, isDismissal, isQuestion, longLabel, saysOnly, union, wordsOf } from "./words.ts";

/** The most lines that a dialog or a short screen has. */
const shortScreen = 24;
/** How many of a window's first lines may be its title. */
const titleLines = 3;

export interface Question {
  lines: string[];
  classes: EffectClass[];
  /** The question has no readable text, but a canvas or an empty web view may be showing it. */
  isHidden: boolean;
}

/** What a bare "OK" agrees to: the text of the largest box around it that is still short. */
export function questionAround(button: View): Question {
  const ancestors = ancestorsOf(button);
  // The text of other controls is not part of the question, unless the page makes all its text clickable.
  const tells = (view: View): boolean =>
    !view.takesTouch ||
    ancestors.includes(view) ||
    (!isButton(view) && linesOf(view).some(({ text }) => /[?？؟]$/.test(text)));

  let lines: string[] = [];
  let around = button;
  for (const box of ancestors) {
    const all = within(box, tells)
      .flatMap(linesOf)
      .map(({ text }) => text);
    if (all.length > shortScreen) {
      // The title of a long form still says what it is for, and so does its total.
      if (lines.length <= 1) lines = [...all.slice(0, titleLines), ...totalsAmong(all)];
      break;
    }
    lines = all;
    around = box;
  }
  // With no question and no way to decline, "Trip deleted" only reports a past event.
  const mayBeOver =
    !lines.some(isQuestion) &&
    !within(around)
      .filter((view) => view.takesTouch || view.parent?.takesTouch)
      .slice(0, shortScreen)
      .some((view) => linesOf(view).some(({ text }) => isDismissal(text)));
  return {
    lines,
    classes: union(
      ...lines.map((text) => classesOfLine(text, mayBeOver)),
      lines.some(hasPrice) ? ["pay"] : [],
    ),
    isHidden: lines.length === 0 && within(windowOf(button)).some(isSurface),
  };
}

/** The button next to a dialog's Cancel answers its question, whatever verb it has. */
export function questionAnsweredBy(button: View): Question | null {
  const { bounds } = button.node;
  const box = ancestorsOf(button)
    .slice(0, 2)
    .findLast((outer) => within(outer).length <= shortScreen);
  const isCancel = (view: View): boolean =>
    gapBetween(view.node.bounds, bounds) <= 3 * (bounds[3] - bounds[1]) &&
    linesOf(view).some(({ text }) => isDismissal(text));
  if (!button.takesTouch || !box || !within(box).some(isCancel)) return null;
  const question = questionAround(button);
  return question.lines.some(isQuestion) ? question : null;
}

/** Small print speaks of sharing and sending on any form. */
function classesOfLine(text: string, mayBeOver: boolean): EffectClass[] {
  const isSmallPrint = !isQuestion(text) && lengthOf(wordsOf(text)) > longLabel;
  return classesOfStatement(text, mayBeOver).filter(
    (name) => !isSmallPrint || !["send", "publish", "like"].includes(name),
  );
}

/** A price that stands on, or next after, a line such as "Total". */
function totalsAmong(lines: string[]): string[] {
  return lines.filter(
    (text, index) =>
      hasPrice(text) &&
      [text, lines[index - 1] ?? ""].some((line) => line.length < 40 && saysOnly(line, find.total)),
  );
}

/** Developer options are too many to list, and each changes how the phone behaves. */
export function isInDeveloperOptions(view: View): boolean {
  if (!view.inList || !view.node.package.includes("settings")) return false;
  return within(windowOf(view), ({ inList }) => !inList)
    .flatMap(linesOf)
    .slice(0, titleLines)
    .some(({ text }) => saysOnly(text, find.developerOptions));
}

/** Where the bubbles of a conversation are. */
export function isAboveField(view: View): boolean {
  return fieldsAround(view).some(({ node }) => node.bounds[1] >= view.node.bounds[3]);
}

/** Where a field has its cross: on its line, inside it or right next to it. */
export function isAtEndOfField(view: View): boolean {
  const [left, top, right, bottom] = view.node.bounds;
  const height = bottom - top;
  return fieldsAround(view).some(
    ({ node: { bounds } }) =>
      isBeside(bounds, view.node.bounds) &&
      gapBetween(bounds, view.node.bounds) <= height / 2 &&
      // A cart's row has a small field for the quantity, and its Remove button beside it.
      bounds[2] - bounds[0] >= 3 * Math.max(height, right - left),
  );
}

function fieldsAround(view: View): View[] {
  return within(windowOf(view)).filter(({ node }) => node.editable);
}
