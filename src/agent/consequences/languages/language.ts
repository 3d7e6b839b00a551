import type { EffectClass } from "../../../core/approval.ts";

/**
 * Each list is phrases between commas. A phrase after `=` is too ambiguous to count unless it is the
 * whole label, apart from numbers and filler: "Order now" pays, and "Sort order" does not.
 */
export interface Language {
  acts: Record<EffectClass, string>;
  /** Count only in a dialog's question or a declared effect: "will be deleted". */
  describes: Partial<Record<EffectClass, string>>;
  /** Hide the acting words inside them. */
  harmless: string;
  /** Labels that agree to whatever was asked. */
  confirms: string;
  /** Labels that back out. */
  dismisses: string;
  /** Words that add nothing to a command. */
  filler: string;
  /** Words of a message to someone, which a command does not have. */
  chatter: string;
  /** What names a search field. */
  search: string;
  /** What names a field whose text goes to someone. */
  composer: string;
  /** The title of Android's developer options. */
  developerOptions: string;
}
