import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import { heightOf } from "../../core/geometry.ts";
import { idWordsOf } from "./ids.ts";
import { lengthOf } from "./tokens.ts";
import { ancestorsOf, isBeside, linesOf, windowsOf, within, type View } from "./views.ts";
import { find } from "./vocabulary.ts";
import { mentions, saysOnly, wordsOf } from "./words.ts";

/** The maximum length, in words, of a hint that names a code. */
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

/**
 * A field's visible labels. Its content is excluded, so that typing "search" does not make it a search field.
 */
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
  // An unnamed field is identified by its container, or by a Search button on the same line.
  const boxes = ancestorsOf(field).slice(0, 3);
  const isOnItsLine = ({ node }: View): boolean => isBeside(node.bounds, field.node.bounds);
  return (
    !isNamedForMessages(field) &&
    (boxes.some(
      (box) =>
        heightOf(box.node.bounds) <= 3 * heightOf(field.node.bounds) && idWordsOf(box).includes("search"),
    ) ||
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

/** Also checks the field's name, because "Show password" clears the password flag in many apps. */
export function isPasswordField(node: TreeNode): boolean {
  if (node.password) return true;
  if (!node.editable) return false;
  const names = ownNamesOf(node);
  if (node.className.includes("Search") || names.some((name) => mentions(name, find.search))) return false;
  // Older versions give an empty field's hint as its text. A note that mentions a password is no such hint.
  if (node.hint === "" && saysOnly(node.text, find.password)) names.push(node.text);
  return namesAPassword(names);
}

function namesAPassword(names: string[]): boolean {
  const telling = names.filter((name) => mentions(name, find.password));
  return (
    telling.length > 0 &&
    // The caption may be just "Hint", with "password" only in the id.
    !names.some((name) =>
      telling.includes(name) ? mentions(name, find.aboutPassword) : saysOnly(name, find.aboutPassword),
    )
  );
}

/** Whether it asks for a one-time code, a PIN or a card's security code. */
export function isOneTimeCodeField(node: TreeNode): boolean {
  if (!node.editable) return false;
  const names = ownNamesOf(node);
  const isForText = names.some((name) => mentions(name, find.search) || mentions(name, find.composer));
  // Older versions give an empty field's hint as its text. A message that tells of a code is no such hint.
  const mayBeHint = node.hint === "" && !isForText && !/\p{Nd}{3}/u.test(node.text);
  if (mayBeHint && lengthOf(wordsOf(node.text)) <= longestHint) names.push(node.text);
  return namesACode(names);
}

function namesACode(names: string[]): boolean {
  const words = names.flatMap(wordsOf);
  return (
    names.some((name) => mentions(name, find.secretCode)) ||
    (words.includes("pin") && !otherPin.test(words.join(" ")))
  );
}

/** The kind of secret that a field asks for, judged only by its hint. */
export function secretForHint(hint: string): "password" | "code" | undefined {
  if (namesACode([hint])) return "code";
  return namesAPassword([hint]) && !mentions(hint, find.search) ? "password" : undefined;
}

function ownNamesOf(node: TreeNode): string[] {
  const labels = node.children.filter(({ clickable }) => !clickable).map(({ text }) => text);
  return [node.hint, node.description, idWordsOf({ node }).join(" "), ...labels];
}
