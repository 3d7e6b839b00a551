import type { TaplineError } from "./messages/errors.ts";
import type { Bounds, Size } from "./geometry.ts";
import type { Note } from "./messages/notes.ts";

export type Role =
  | "button"
  | "field"
  | "password"
  | "switch"
  | "checkbox"
  | "radio"
  | "slider"
  | "list"
  | "image"
  | "text";

/** A labelled or interactive part of the screen. Its id means something only within its observation. */
export interface ScreenElement {
  id: string;
  label: string;
  role: Role;
  enabled: boolean;
  /** In screen pixels, of the node that takes the tap, less what the keyboard covers. */
  bounds: Bounds;
  /** Further text inside it, such as a row's second line, or a field's hint when the label is its content. */
  detail?: string;
  checked?: boolean;
  selected?: true;
  focused?: true;
}

/** What is known of a screen besides its pixels. Unknown values are null. */
export interface ScreenFacts {
  observationId: string;
  screen: Size;
  package: string | null;
  activity: string | null;
  locked: boolean | null;
  settled: boolean;
  keyboardShown: boolean | null;
  /** Whether the user touched the phone or its live view since the observation before. */
  touchedByPerson: boolean;
  /** Why the picture may mislead, such as a secure window that shows as black. */
  notice: Note | null;
}

export interface Observation extends ScreenFacts {
  image: Size & { dataUrl: string };
  /** Present when they were asked for; null, with `elementsError`, when the phone gave no tree. */
  elements?: ScreenElement[] | null;
  elementsCut?: boolean;
  elementsError?: TaplineError;
}
