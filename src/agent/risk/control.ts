import type { EffectClass } from "../../core/records/approval.ts";
import { titleOf } from "../../android/tree/text-match.ts";
import { contains, type Point } from "../../core/geometry.ts";
import { shorten } from "../../core/messages/template.ts";
import { isLauncher } from "./apps.ts";
import { isCountedIcon, readIcon, saysNothing } from "./icons.ts";
import { classesOfId, idWordsOf, isClearingId, isConfirmingId, isProseId, isTabId } from "./ids.ts";
import { hasPrice } from "./prices.ts";
import { isAtStake } from "./stakes.ts";
import {
  isAboveField,
  isAtEndOfField,
  isInDeveloperOptions,
  questionAnsweredBy,
  questionAround,
} from "./surroundings.ts";
import { isNumber, lengthOf, splitCamelCase } from "./tokens.ts";
import {
  hasButtonRole,
  isButton,
  isSurface,
  linesOf,
  partsOf,
  windowOf,
  type Control,
  type Line,
  type View,
} from "./views.ts";
import { find } from "./vocabulary.ts";
import {
  classesAtAnEnd,
  classesOfBareCommand,
  classesOfCommand,
  classesOfLabel,
  isDismissal,
  isCritical,
  mentions,
  saysOnly,
  shortLabel,
  union,
  wordsOf,
} from "./words.ts";

export const maxLabelLength = 120;
/** A view with more lines is treated as a page, and only the text at the touch point is read. */
const maxControlLines = 12;
/** In words. */
const longestCommand = 30;

/**
 * Returns null when neither the text nor the id says what the control does. `point` is null for a key press.
 */
export function readControl(view: View, point: Point | null): Control | null {
  const { bounds, editable, hint, description } = view.node;
  if (editable)
    return { label: shorten(hint || description, maxLabelLength), bounds, classes: [], words: [] };

  const isTouched = ({ node }: View): boolean => point !== null && contains(node.bounds, point);
  const parts = partsOf(view).filter((part) => !isSurface(part));
  const isPage = parts.filter((part) => linesOf(part).length > 0).length > maxControlLines;
  const allLines = (isPage ? parts.filter(isTouched) : parts).flatMap(linesOf);
  const lines = allLines.filter((line) => !saysNothing(line));
  const texts = textsOf(lines);

  // In a row of several texts, an id names what is shown, unless it is that of an icon under the finger.
  const ids = parts
    .filter(
      (part) =>
        (part === view && texts.length <= 2) ||
        (!isPage && texts.length <= 1) ||
        (isTouched(part) && part.children.length === 0 && linesOf(part).length === 0),
    )
    .map(idWordsOf);
  const first = titleOf(texts);
  if (first === undefined || isCountedIcon(view, lines)) return readIcon(view, ids, allLines);

  const control = { label: shorten(first, maxLabelLength), bounds, classes: [], words: texts };
  if (clearsField(view, texts)) return control;
  // An order's "Cancel" and a cart's "Close" can be told from a dismissal only by their ids.
  if (texts.every((text) => isDismissal(text) && !hasPrice(text)))
    return {
      ...control,
      classes: classesOfBareCommand(idWordsOf(view).join(" ")).filter((name) => name === "delete"),
    };

  const agrees = (texts.length <= 2 && texts.some(isConfirmation)) || ids.some(isConfirmingId);
  const question = agrees ? questionAround(view) : texts.length === 1 ? questionAnsweredBy(view) : null;
  const classes = union(
    classesOfLines(view, lines, agrees),
    ...ids.map((words) => classesOfId(words, true)),
    question?.classes ?? [],
    isPriced(view, texts, agrees) ? ["pay"] : [],
    isInDeveloperOptions(view) ? ["settings"] : [],
  ).filter((name) => !onlyOpens(view, name));
  if (classes.length === 0 && question?.isHidden) return null;

  const telling = texts.find((text) => classes.length > 0 && classesOfLabel(text).length > 0) ?? first;
  return {
    label: shorten(telling, maxLabelLength),
    bounds,
    classes,
    words: [...texts, ...(question?.lines ?? [])],
    ...(classes.length === 0 && isAtStake(view, lines) && { isAtStake: true }),
  };
}

/** "Yes, I want to delete these files" agrees as much as "Yes". */
export function isConfirmation(label: string): boolean {
  return saysOnly(label.split(/,(?!\d)|[，、،]/, 1).join(""), find.confirms);
}

function textsOf(lines: readonly Line[]): string[] {
  return [...new Set(lines.map(({ text }) => text))];
}

function classesOfLines(view: View, lines: Line[], agrees: boolean): EffectClass[] {
  const texts = textsOf(lines);
  // A count, a time or a price is no title, but a phone number is.
  const worded = lines.filter(({ text }) =>
    wordsOf(text).some((word, index) => index > 1 || !isNumber(word)),
  );
  // An icon's description may come before the title.
  const titles = [worded[0], worded.find((line) => !isDescription(line))];
  // A checkout bar gives the total first, and its command after it.
  const showsPrice = texts.some(hasPrice);
  const isBar = showsPrice && (texts.length <= 2 ? hasPrice(texts[0] ?? "") : !view.inList);
  const isRow = !isBar && (view.inList || texts.length > 2);
  const isOneCommand = texts.length === 1 && (hasButtonRole(view) || agrees);

  function classesOfLine(line: Line): EffectClass[] {
    const { text } = line;
    const length = lengthOf(wordsOf(text));
    // Some apps call every row a button, and describe it with a whole message.
    if ((isButton(line.view) || isOneCommand) && length <= longestCommand) {
      const isTextButton = !isDescription(line) && !mentions(idWordsOf(view).join(" "), find.search);
      return union(classesOfCommand(text), classesOfBareCommand(text, isTextButton));
    }
    const isName = titles.some(
      (title) => line === title || (line.view === title?.view && isDescription(line)),
    );
    const isTalk = isQuoted(line) || mentions(text, find.chatter);
    // A card with a price ends with its command: "Pay with Visa".
    const endsCard = text === texts.at(-1) && showsPrice && length <= shortLabel && !isTalk;
    if (isRow && !isName)
      return union(classesOfBareCommand(text), endsCard ? classesAtAnEnd(text).filter(isCritical) : []);
    // "Remove <a product's long name>" is a command, whatever words the name has.
    const mayCommand = length <= shortLabel || (isDescription(line) && texts.length === 1);
    const grave = mayCommand && !isQuoted(line) ? classesAtAnEnd(text).filter(isCritical) : [];
    const isProse = isTalk && (isRow || isAboveField(view));
    return union(grave, isProse ? classesOfBareCommand(text) : classesOfLabel(text));
  }

  // Some descriptions are a programmer's name, such as `sendButton`.
  const names = lines
    .filter(({ text }) => /^\p{Ll}+\p{Lu}\p{L}*$/u.test(text))
    .map((line) => classesOfLine({ ...line, text: splitCamelCase(line.text) }));
  return union(...lines.map(classesOfLine), ...names);
}

/** A price alone, or with few words on a button or outside a list. On a list's row it is what a product costs. */
function isPriced(view: View, texts: string[], agrees: boolean): boolean {
  if (!texts.some(hasPrice)) return false;
  const all = texts.join(" ");
  const isAnswer = (text: string): boolean => hasPrice(text) && (isConfirmation(text) || isDismissal(text));
  if (agrees || texts.some(isAnswer)) return true;
  if (view.takesTouch && texts.length === 1 && wordsOf(all).every(isNumber)) return true;
  if (mentions(all, find.browsing) || lengthOf(wordsOf(all)) > shortLabel) return false;
  return hasButtonRole(view) || (view.takesTouch && texts.length <= 2 && (!view.inList || isChip(view)));
}

/** A chip, such as a tip amount, is too small to be a product's row or tile. */
function isChip(view: View): boolean {
  const [left, top, right, bottom] = view.node.bounds;
  const [start, , end] = windowOf(view).node.bounds;
  return right - left <= (end - start) * 0.4 && bottom - top <= (end - start) * 0.2;
}

function clearsField(view: View, texts: string[]): boolean {
  // "Clear text" says so itself, whatever its id.
  if (texts.every((text) => mentions(text, find.clears) && saysOnly(text, find.harmless))) return true;
  return (
    texts.every((text) => saysOnly(text, find.clears)) &&
    (isClearingId(idWordsOf(view)) || isAtEndOfField(view))
  );
}

/** An app's icon only opens it, even if it is called "Google Pay" or 拨号. So does a tab called 关注. */
function onlyOpens(view: View, name: EffectClass): boolean {
  if (isLauncher(view.node.package)) return name === "pay" || name === "call";
  return (name === "like" || name === "call") && isTabId(idWordsOf(view));
}

function isDescription({ text, view }: Line): boolean {
  return !view.node.text.includes(text);
}

/** A question, or a message's text by its id. */
function isQuoted({ text, view }: Line): boolean {
  return /[?？؟]$/.test(text) || isProseId(idWordsOf(view));
}
