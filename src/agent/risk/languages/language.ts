import type { EffectClass } from "../../../core/records/approval.ts";

/**
 * Each list is phrases between commas. All languages apply at once, so a word that means something else in
 * another language, or in its own, has a modifier:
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
  /** Harmless phrases, inside which a verb is ignored. */
  harmless: string;
  /** Before a verb in a label, they say that it is not done. */
  negations?: string;
  /** Labels that agree to whatever was asked. */
  confirms: string;
  /** Labels that dismiss a dialog. */
  dismisses: string;
  /** Verbs that cancel something when they have an object, as in "Cancel appointment". */
  cancels: string;
  /** Labels of the cross that empties a field. */
  clears: string;
  /** Words that add nothing to a command. */
  filler: string;
  /** Words of a message to someone, which a command does not have. */
  chatter: string;
  /** Labels that name a kind of view, and say nothing of what it does. */
  nameless: string;
  /** Next to a price, these words mean an offer or a filter rather than a charge. */
  browsing: string;
  /** Names of a search field. */
  search: string;
  /** Names and usual hints of a field whose text is sent to someone. */
  composer: string;
  /** What people pay for or book. A button that names one may buy or end it, whatever its verb. */
  valuables?: string;
  /** Words of a control that only shows, opens or edits something, even beside a price. */
  navigation: string;
  /** Names of a password field. */
  password: string;
  /** Next to "password", these words name a field that holds no secret, as in "Password hint". */
  aboutPassword: string;
  /** Names of a field for a one-time code or a card's security code. */
  secretCode: string;
  /** Captions that come before a recipient's name. */
  recipient: string;
  /** Captions of the amount to pay. */
  total: string;
  /** The title of Android's developer options. */
  developerOptions: string;
}
