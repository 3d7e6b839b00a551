import type { EffectClass } from "../../../core/approval.ts";

/**
 * Each list is phrases between commas. All languages apply at once, so a word that means something else in
 * another language, or in its own, carries a mark:
 *
 * - `=order` counts only as the whole label, apart from numbers and filler: "Order now", not "Sort order".
 * - `!get` counts only as the whole label of a button with text.
 * - `^book` counts only at the start.
 * - `~deleted` may report what is over, so it counts only where there is still a choice.
 * - `silin*` takes any ending.
 */
export interface Language {
  /** Its codes in a phone's locale. */
  tags: string;
  acts: Record<EffectClass, string>;
  /** Count only in a dialog's question or a declared effect: "will be deleted". */
  describes: Partial<Record<EffectClass, string>>;
  /** Hide the acting words inside them. */
  harmless: string;
  /** Before a verb in a label, they say that it is not done. */
  negations?: string;
  /** Labels that agree to whatever was asked. */
  confirms: string;
  /** Labels that back out. */
  dismisses: string;
  /** With an object, they end something that the person has: "Cancel appointment". */
  cancels: string;
  /** Labels of the cross that empties a field. */
  clears: string;
  /** Words that add nothing to a command. */
  filler: string;
  /** Words of a message to someone, which a command does not have. */
  chatter: string;
  /** Labels that name a kind of view, and say nothing of what it does. */
  nameless: string;
  /** Beside a price, they make it an offer or a filter, and no charge. */
  browsing: string;
  /** What names a search field. */
  search: string;
  /** What names a field whose text goes to someone, and the usual hints of one. */
  composer: string;
  /** What people pay for or book. A button that names one may buy or end it, whatever its verb. */
  valuables?: string;
  /** Words of a control that only shows, opens or edits something, even beside a price. */
  navigation: string;
  /** What names a field for a password. */
  password: string;
  /** Beside that, they name a field that holds no secret: "Password hint". */
  aboutPassword: string;
  /** What names a field for a one-time code, or a card's. */
  secretCode: string;
  /** What stands before a recipient's name. */
  recipient: string;
  /** What stands beside the amount to pay. */
  total: string;
  /** The title of Android's developer options. */
  developerOptions: string;
}
