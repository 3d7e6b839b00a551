import type { EffectClass } from "../../core/approval.ts";
import { splitCamelCase, tokensOf } from "./tokens.ts";
import type { View } from "./views.ts";
import { classesOfCommand } from "./words.ts";

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Say what kind of view it is, and nothing of what it does. */
const viewWords =
  setOf(`btn bt button iv tv ib img image imageview view icon ic fab action menu layout container
  ll rl fl id`);
/** The view shows something about an action, or backs out of it: `send_time`, `delete_cancel`. */
const passiveWords = setOf(`time date status history log list count title avatar author header body content
  snippet preview summary cancel dismiss close tab`);
const navigationWords = setOf("back close cancel dismiss search more overflow home up");

/** The words of `com.app:id/btn_send`, without those that only name a kind of view. */
export function idWordsOf({ node: { resourceId: id } }: View): string[] {
  const name = id.slice(id.lastIndexOf("/") + 1);
  return tokensOf(splitCamelCase(name))
    .map((word) => word.replace(/^(?:btn|button)(?=...)|(?<=...)(?:btn|button)$/, ""))
    .filter((word) => !viewWords.has(word));
}

/** Words overrule an id that may be passive. An icon has nothing else, so there any verb counts. */
export function classesOfId(words: readonly string[], hasLabel: boolean): EffectClass[] {
  if (hasLabel && words.some((word) => passiveWords.has(word))) return [];
  const classes = classesOfCommand(words.join(" "));
  // `toolbar_trash` and `photo_del` are too common to need the whole id.
  return words.includes("trash") || words.includes("del") ? [...classes, "delete"] : classes;
}

export function isNavigationId(words: readonly string[]): boolean {
  return words.length > 0 && words.every((word) => navigationWords.has(word));
}

export function isProseId(words: readonly string[]): boolean {
  return words.some((word) => ["snippet", "preview", "body", "subject", "bubble"].includes(word));
}
