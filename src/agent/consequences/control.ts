import type { EffectClass } from "../../core/approval.ts";
import type { Bounds, Point } from "../../core/geometry.ts";
import { shorten } from "../../core/template.ts";
import { classesOfId, idWordsOf, isNavigationId, isProseId } from "./ids.ts";
import { classesConfirmedBy, isInDeveloperOptions, isOnLauncher } from "./surroundings.ts";
import { splitCamelCase, tokensOf, isNumber } from "./tokens.ts";
import { contains, isButton, linesOf, partsOf, type Line, type View } from "./views.ts";
import { find } from "./vocabulary.ts";
import {
  classesOfBareCommand,
  classesOfCommand,
  classesOfLabel,
  hasPrice,
  mentions,
  saysOnly,
  union,
} from "./words.ts";

export interface Control {
  /** Its words, for the person. */
  label: string;
  bounds: Bounds;
  classes: EffectClass[];
  /** Every line that its classes were read from. Empty for a field, and for an icon that its id names. */
  words: string[];
}

const maxLabelLength = 120;
/** With more lines than this, a view is a page, and only the words under the finger tell anything. */
const maxControlLines = 12;

/** Null when it has no words and no telling id. `point` is null when no finger is involved. */
export function readControl(view: View, point: Point | null): Control | null {
  const { bounds, editable, hint, description } = view.node;
  if (editable)
    return { label: shorten(hint || description, maxLabelLength), bounds, classes: [], words: [] };

  const isTouched = ({ node }: View): boolean => point !== null && contains(node.bounds, point);
  const parts = partsOf(view).filter((part) => !isSurface(part));
  const allLines = parts.flatMap(linesOf);
  const isPage = parts.filter((part) => linesOf(part).length > 0).length > maxControlLines;
  const lines = isPage ? allLines.filter((line) => isTouched(line.view)) : allLines;

  // In a row of several texts, a child's id names what it shows, unless it is an icon under the finger.
  const ids = parts
    .filter(
      (part) =>
        part === view ||
        (!isPage && new Set(lines.map(({ text }) => text)).size <= 1) ||
        (isTouched(part) && part.children.length === 0 && linesOf(part).length === 0),
    )
    .map(idWordsOf);
  const [first] = lines;
  if (!first) return readIcon(view, ids);

  const classes = lines.every(({ text }) => saysOnly(text, find.dismisses))
    ? []
    : classesOf(view, lines, ids);
  const telling = lines.find(({ text }) => classes.length > 0 && classesOfLabel(text).length > 0) ?? first;
  return {
    label: shorten(telling.text, maxLabelLength),
    bounds,
    classes,
    words: lines.map(({ text }) => text),
  };
}

function readIcon(view: View, ids: string[][]): Control | null {
  const { bounds } = view.node;
  for (const words of ids) {
    const classes = union(classesOfId(words, false), confirms(words) ? classesConfirmedBy(view) : []);
    if (classes.length > 0) return { label: words.join(" "), bounds, classes, words: [] };
  }
  const [own = []] = ids;
  return isNavigationId(own) ? { label: own.join(" "), bounds, classes: [], words: [] } : null;
}

function classesOf(view: View, lines: Line[], ids: string[][]): EffectClass[] {
  const texts = [...new Set(lines.map(({ text }) => text))];
  const title = lines.find(({ text }) => !tokensOf(text).every(isNumber));
  const agrees = texts.length <= 2 && texts.some(isConfirmation);
  const confirmsDialog = agrees || ids.some(confirms);
  // Compose gives a button's role as the class of an empty child.
  const hasButtonRole =
    isButton(view) || view.children.some(({ node }) => !node.clickable && node.className.endsWith(".Button"));
  // A checkout bar gives the total first, and its command second.
  const isBar = texts.length <= 2 && hasPrice(title?.text ?? "");
  const isRow = (view.inList && !isBar) || texts.length > 2;
  // A store's buy button often shows only the price.
  const isPriced = texts.some(hasPrice) && (confirmsDialog || (hasButtonRole && title === undefined));

  function classesOfLine(line: Line): EffectClass[] {
    const isCommand = isButton(line.view) || (texts.length === 1 && (hasButtonRole || agrees));
    if (!isCommand && isRow && isProse(line)) return [];
    const isName = line === title || (line.view === title?.view && line.text === line.view.node.description);
    const read = isCommand ? classesOfCommand : isName || !isRow ? classesOfLabel : classesOfBareCommand;
    // Some descriptions are a programmer's name, such as `sendButton`.
    return union(read(line.text), /^\p{Ll}\p{L}+$/u.test(line.text) ? read(splitCamelCase(line.text)) : []);
  }

  const classes = union(
    ...lines.map(classesOfLine),
    ...ids.map((words) => classesOfId(words, true)),
    confirmsDialog ? classesConfirmedBy(view) : [],
    isPriced ? ["pay"] : [],
    isInDeveloperOptions(view) ? ["settings"] : [],
  );
  return isOnLauncher(view) ? classes.filter((name) => name !== "pay" && name !== "call") : classes;
}

/** "Yes, I want to delete these files" agrees as much as "Yes". */
export function isConfirmation(label: string): boolean {
  return saysOnly(label.split(/[,，、]/, 1).join(""), find.confirms);
}

function confirms(idWords: string[]): boolean {
  return idWords.some((word) => ["ok", "confirm", "positive", "yes"].includes(word));
}

function isProse({ text, view }: Line): boolean {
  if (classesOfBareCommand(text).length > 0) return false;
  return /[?？]$/.test(text) || mentions(text, find.chatter) || isProseId(idWordsOf(view));
}

/** Its description ("Game view", a page's title) says nothing of what is drawn on it. */
function isSurface({ node }: View): boolean {
  return /(?:Surface|Texture|Web)View$/.test(node.className);
}
