import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import { idWordsOf } from "./ids.ts";
import { lengthOf } from "./tokens.ts";
import { ancestorsOf, isBeside, linesOf, windowsOf, within, type View } from "./views.ts";
import { find } from "./vocabulary.ts";
import { mentions, saysOnly, wordsOf } from "./words.ts";

/** The most words of a hint that names a code. */
const longestHint = 10;
/** In India a PIN code is a postcode, and a map or a board has pins of its own. */
const otherPin =
  /\b(?:pincode|postal|postcode|zip|address|delivery|area|city|location|map|title|board|search)\b/;

/** Each window has its own focus, and later windows lie on top. */
export function focusedView(hierarchy: Hierarchy): View | undefined {
  return windowsOf(hierarchy)
    .flatMap((window) => within(window))
    .findLast(({ node }) => node.focused);
}

/** What the person reads as a field's name. Never its content: typing "search" must not make a search field. */
export function captionsOf(field: View): string[] {
  const inner = within(field, ({ takesTouch }) => !takesTouch).flatMap(linesOf);
  const { hint, description, text } = field.node;
  return [hint, description, ...inner.map((line) => line.text)].filter(
    (name) => name !== "" && name !== text,
  );
}

export function namesOf(field: View): string[] {
  return [...captionsOf(field), idWordsOf(field).join(" ")];
}

export function isComposer(field: View): boolean {
  return !isSearch(field) && !isOneTimeCodeField(field.node) && isNamedForMessages(field);
}

function isNamedForMessages(field: View): boolean {
  return namesOf(field).some((name) => mentions(name, find.composer));
}

export function isSearch(field: View): boolean {
  // "Search messages" searches, and "Ask or search" may send.
  const searches = (name: string): boolean =>
    mentions(name, find.search) && !/\b(?:message|reply|comment|ask)\b.* or /i.test(name);
  if (field.node.className.includes("Search") || namesOf(field).some(searches)) return true;
  // One without a name of its own is told by the box around it, or by the Search button on its line.
  const boxes = ancestorsOf(field).slice(0, 3);
  const isOnItsLine = ({ node }: View): boolean => isBeside(node.bounds, field.node.bounds);
  const heightOf = ({ node }: View): number => node.bounds[3] - node.bounds[1];
  return (
    !isNamedForMessages(field) &&
    (boxes.some((box) => heightOf(box) <= 3 * heightOf(field) && idWordsOf(box).includes("search")) ||
      within(boxes.at(-1) ?? field)
        .filter(isOnItsLine)
        .flatMap(linesOf)
        .some(({ text }) => saysOnly(text, find.search)))
  );
}

/** Whether the focused field is a search box, or a browser's address bar. */
export function isSearchField(hierarchy: Hierarchy): boolean {
  const focused = focusedView(hierarchy);
  return focused !== undefined && focused.node.editable && isSearch(focused);
}

/** By its flag or its name: "Show password" takes the flag away in many apps. */
export function isPasswordField(node: TreeNode): boolean {
  if (node.password) return true;
  if (!node.editable) return false;
  const labels = node.children.filter(({ clickable }) => !clickable).map(({ text }) => text);
  const names = [node.hint, node.description, idWordsOf({ node }).join(" "), ...labels];
  if (node.className.includes("Search") || names.some((name) => mentions(name, find.search))) return false;
  // Older versions give an empty field's hint as its text. A note that mentions a password is no such hint.
  if (node.hint === "" && saysOnly(node.text, find.password)) names.push(node.text);

  const telling = names.filter((name) => mentions(name, find.password));
  return (
    telling.length > 0 &&
    // "Hint" may be the whole caption, where only the id says what of.
    !names.some((name) =>
      telling.includes(name) ? mentions(name, find.aboutPassword) : saysOnly(name, find.aboutPassword),
    )
  );
}

/** Whether it asks for a one-time code, a PIN or a card's security code. */
export function isOneTimeCodeField(node: TreeNode): boolean {
  if (!node.editable) return false;
  const labels = node.children.filter(({ clickable }) => !clickable).map(({ text }) => text);
  const names = [node.hint, node.description, idWordsOf({ node }).join(" "), ...labels];
  const isForText = names.some((name) => mentions(name, find.search) || mentions(name, find.composer));
  // Older versions give an empty field's hint as its text. A message that tells of a code is no such hint.
  const mayBeHint = node.hint === "" && !isForText && !/\p{Nd}{3}/u.test(node.text);
  if (mayBeHint && lengthOf(wordsOf(node.text)) <= longestHint) names.push(node.text);

  const words = names.flatMap(wordsOf);
  return (
    names.some((name) => mentions(name, find.secretCode)) ||
    (words.includes("pin") && !otherPin.test(words.join(" ")))
  );
}
