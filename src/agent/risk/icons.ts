import type { EffectClass } from "../../core/records/approval.ts";
import { classesOfId, isClearingId, isConfirmingId, isNavigationId, wordsOfName } from "./ids.ts";
import { questionAround } from "./surroundings.ts";
import { partsOf, type Control, type Line, type View } from "./views.ts";
import { find } from "./vocabulary.ts";
import { saysOnly, union } from "./words.ts";

const pictureFile = /^\S+\.(?:png|jpe?g|svg|webp|gif)$/i;
/** What a web page calls a picture without a description: the hash in its address. */
const hash = /^(?=(?:.*?[a-z]\d){3})[\w!+=-]{16,}$/i;
const count = /^\p{Nd}[\p{Nd}.,\s]*(?:[kmbw万萬千천만]|mil|mn|rb|jt|тыс\.?)?\+?$/iu;

const symbols: readonly (readonly [RegExp, EffectClass[]])[] = [
  [/^🗑$/u, ["delete"]],
  [/^[❤♥♡👍👎]$/u, ["like"]],
  [/^[📞☎]$/u, ["call"]],
  // Keypads, steppers and menus. A cross may remove, an arrow may send and a tick may agree, so they are not here.
  [/^(?:[-+−–=.,*#/÷%()<‹←⌫…⋮⋯☰▲▼▾?⚙🔍]|\.\.\.)$/u, []],
];

/**
 * Matches "Button", "image" or an image's file name. Visible text, such as a tab's, always counts as
 * meaningful.
 */
export function saysNothing({ text, view: { node } }: Line): boolean {
  if (pictureFile.test(text) || hash.test(text)) return true;
  const isShown = node.text === text && node.className.endsWith("TextView");
  return !isShown && saysOnly(text, find.nameless);
}

/** "24" or "11.9K". */
export function isCount(text: string): boolean {
  return count.test(text);
}

/** An icon with a count, such as a heart with its likes, is classified by the icon. */
export function isCountedIcon(view: View, lines: readonly Line[]): boolean {
  return (
    // A calculator's key may be a picture that is described as "7".
    lines.every(({ text, view: { node } }) => isCount(text) && node.text !== "") &&
    partsOf(view).some(({ node }) => /Image(?:View|Button)?$/.test(node.className))
  );
}

/** Classifies a control that has no meaningful text by its ids, its image's file name or its symbol. */
export function readIcon(view: View, ids: string[][], lines: readonly Line[]): Control | null {
  const { bounds } = view.node;
  const [own = []] = ids;
  if (isClearingId(own)) return { label: own.join(" "), bounds, classes: [], words: [] };

  const files = lines.filter(({ text }) => pictureFile.test(text)).map(({ text }) => wordsOfName(text));
  for (const words of [...ids, ...files]) {
    const classes = union(
      classesOfId(words, false),
      isConfirmingId(words) ? questionAround(view).classes : [],
    );
    if (classes.length > 0) return { label: words.join(" "), bounds, classes, words: [] };
  }
  const symbol = partsOf(view)
    .map(({ node }) => node.text.replace(/\s|\ufe0f/g, ""))
    .join("");
  const known = symbols.find(([pattern]) => pattern.test(symbol));
  if (known) return { label: symbol, bounds, classes: known[1], words: [] };
  return isNavigationId(own) ? { label: own.join(" "), bounds, classes: [], words: [] } : null;
}
