import type { Bounds, Size } from "./geometry.ts";

export type Role =
  "button" | "field" | "password" | "switch" | "checkbox" | "radio" | "slider" | "list" | "image" | "text";

/** A labelled or interactive part of the screen. Its id means something only within its observation. */
export interface ScreenElement {
  id: string;
  label: string;
  role: Role;
  enabled: boolean;
  /** In screen pixels, of the node that takes the tap. */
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
}

export interface Observation extends ScreenFacts {
  image: Size & { dataUrl: string };
}
