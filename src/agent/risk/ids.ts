import type { TreeNode } from "../../android/tree/hierarchy.ts";
import type { EffectClass } from "../../core/records/approval.ts";
import { splitCamelCase, tokensOf } from "./tokens.ts";
import { classesOfBareCommand, classesOfCommand, isCritical, union } from "./words.ts";

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** These words name a kind of view, and say nothing about what it does. */
const viewWords =
  setOf(`btn bt button iv tv ib img image imageview view icon ic fab action menu layout container
  ll rl fl id block empty png jpg jpeg svg webp gif`);
/** These words name a position on the screen. */
const placeWords = setOf("toolbar top bar bottom left right nav navigation header main  inline row feed");
/** The view shows something about an action, or backs out of it: `send_time`, `delete_cancel`. */
const passiveWords = setOf(`time date status history log list count title avatar author header body content
  snippet preview summary cancel dismiss close tab`);
const navigationWords = setOf(`back close cancel dismiss search more overflow home up drawer settings setting
  filter filters sort help info play pause expand collapse avatar profile emoji cart skip refresh`);
const layerWords = setOf("shadow scrim dim mask backdrop gesture gestures touch ripple transparent");
/** Generic words for a text field. */
const fieldWords = setOf("edit text edittext input field entry textbox editor value content ");

/** The words of `com.app:id/btn_send`, without those that only name a kind of view. */
export function idWordsOf({ node: { resourceId } }: { node: TreeNode }): string[] {
  return wordsOfName(resourceId.slice(resourceId.lastIndexOf("/") + 1));
}

/** The same for any programmer's name, such as that of a picture's file. */
export function wordsOfName(name: string): string[] {
  return tokensOf(splitCamelCase(name))
    .map((word) => word.replace(/^(?:btn|button)(?=...)|(?<=...)(?:btn|button)$/, ""))
    .filter((word) => !viewWords.has(word));
}

/**
 * On a labelled control, an id that may be passive is ignored. An icon has only its id, so any verb counts.
 */
export function classesOfId(words: readonly string[], hasLabel: boolean): EffectClass[] {
  if (words.length === 0 || (hasLabel && words.some((word) => passiveWords.has(word)))) return [];
  const name = words.filter((word) => !placeWords.has(word)).join(" ");
  // `item_order` is a row that shows one.
  if (hasLabel && words.length > 1 && /^(?:item order|order item)$|comment$/.test(name)) return [];
  // `dialog_cancel` dismisses, while `cancel_order` is found in the word lists.
  const classes = classesOfCommand(
    name.replace(/ cancel$|^cancel (?!order|booking|subscription|ride|trip)/, ""),
  );
  // "post", "call" and "share" are also nouns: `post_text` and `call_type` show things.
  const isCommand = !hasLabel || classesOfBareCommand(words.at(-1) ?? "").length > 0 || words[0] === "send";
  return union(
    isCommand ? classes : union(classes.filter(isCritical), classesOfBareCommand(name)),
    // `photo_trash` and `photo_del` are too common to need the whole id.
    words.includes("trash") || words.includes("del") ? ["delete"] : [],
  );
}

/** `close_cart` does not count, because two navigation words together can mean something else. */
export function isNavigationId(words: readonly string[]): boolean {
  const telling = words.filter((word) => !placeWords.has(word));
  return (
    telling.every((word) => navigationWords.has(word)) &&
    (telling.length === 1 || telling.some((word) => word === "search" || word === "back"))
  );
}

/** The cross of a search box or a field: `search_del_btn`, and not `search_clear_history`. */
export function isClearingId(words: readonly string[]): boolean {
  const name = words.join(" ");
  return (
    /\b(?:search|query|input)\b/.test(name) &&
    /\b(?:clear|del)\b/.test(name) &&
    !/\b(?:history|recents?|all|saved|records?|item)\b/.test(name)
  );
}

export function isProseId(words: readonly string[]): boolean {
  return words.some((word) => ["snippet", "preview", "body", "subject", "bubble"].includes(word));
}

export function isTabId(words: readonly string[]): boolean {
  return words.includes("tab") || words.includes("nav");
}

/** A view that dims the screen or catches gestures, and draws no control of its own. */
export function isLayerId(words: readonly string[]): boolean {
  return words.some((word) => layerWords.has(word));
}

export function isConfirmingId(words: readonly string[]): boolean {
  return words.some((word) => ["ok", "confirm", "positive", "yes"].includes(word));
}

/** `first_name` tells what a field is for. `edit_text` and an obfuscated `b4a` do not. */
export function namesAField(words: readonly string[]): boolean {
  // Android's build tools replace a stripped id with one of these.
  if (words.includes("removed") || words.includes("obfuscated")) return false;
  return words.some((word) => word.length >= 4 && !fieldWords.has(word));
}
