import type { Bounds, Size } from "./geometry.ts";
import type { TaplineError } from "./messages/errors.ts";

export const elementStates = [
  "enabled",
  "clickable",
  "checkable",
  "checked",
  "selected",
  "focused",
  "scrollable",
  "editable",
  "password",
] as const;

/** A node of the UI tree, without any secret that it holds. */
export interface InspectedElement extends Record<(typeof elementStates)[number], boolean> {
  /** An index into the tree's elements, or null for a window's root. */
  parent: number | null;
  children: number[];
  className: string;
  package: string;
  resourceId: string;
  text: string;
  description: string;
  hint: string;
  bounds: Bounds;
  visible: boolean;
}

export interface InspectedTree {
  treeId: number;
  screen: Size;
  /** Each comes before its children. */
  elements: InspectedElement[];
  /** Where the keyboard or a control of the system lies over the app. */
  covered: Bounds[];
}

/** Only a `current` tree belongs to the picture. */
export type InspectorView =
  | { state: "current"; tree: InspectedTree }
  | { state: "reading" | "inSession" | "inOtherTab" }
  | { state: "failed"; error: TaplineError };

/** A selector that has exactly one match in its tree, as flow YAML. */
export interface ElementSelector {
  selector: string;
  /** Whether it needs an index, and so depends on the order of the matches. */
  isByPosition: boolean;
  steps: Record<"tapOn" | "assertVisible", string>;
}
